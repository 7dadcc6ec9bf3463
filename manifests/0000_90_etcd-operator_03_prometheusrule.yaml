apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: etcd-prometheus-rules
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
    - name: etcd
      rules:
        - alert: etcdNoLeader
          expr: |-
            etcd_server_has_leader{job="etcd"} == 0
          for: 1m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: An etcd member has no leader.
            description: 'The member at {{ $labels.instance }} has no leader, and serves nothing.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdnoleader
        - alert: etcdInsufficientMembers
          expr: |-
            (count(etcd_server_has_leader{job="etcd"} == 1) or vector(0)) <= count(up{job="etcd"}) / 2
          for: 3m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: etcd has lost its quorum.
            description: 'Only {{ $value }} member(s) have a leader, which is no majority.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdinsufficientmembers
        - alert: etcdMembersDown
          expr: |-
            count(up{job="etcd"} == 0) > 0
            or max(openshift_etcd_operator_voters - floor(openshift_etcd_operator_voters / 2) - 1 - openshift_etcd_operator_failures_to_spare) > 0
          for: 20m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: etcd members are down.
            description: '{{ $value }} member(s) have been down for longer than a reboot takes.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdmembersdown
        - alert: etcdHighNumberOfLeaderChanges
          expr: |-
            max(increase(etcd_server_leader_changes_seen_total{job="etcd"}[15m])) > 5
          for: 5m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd keeps changing its leader.
            description: 'The leader changed {{ $value | printf "%.0f" }} times in 15 minutes.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighnumberofleaderchanges
        - alert: etcdHighNumberOfFailedProposals
          expr: |-
            rate(etcd_server_proposals_failed_total{job="etcd"}[15m]) > 5
          for: 15m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: Writes to etcd are failing.
            description: '{{ $value | printf "%.0f" }} proposals a second fail at {{ $labels.instance }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighnumberoffailedproposals
        - alert: etcdMemberCommunicationSlow
          expr: |-
            histogram_quantile(0.99, sum by (instance, To, le) (rate(etcd_network_peer_round_trip_time_seconds_bucket{job="etcd"}[5m]))) > 0.15
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The network between etcd members is slow.
            description: 'The slowest 1% of round trips from {{ $labels.instance }} to member {{ $labels.To }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdmembercommunicationslow
        - alert: etcdHighFsyncDurations
          expr: |-
            histogram_quantile(0.99, sum by (instance, le) (rate(etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd"}[5m]))) > 0.5
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The disk under etcd is slow.
            description: 'The slowest 1% of log syncs at {{ $labels.instance }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighfsyncdurations
        - alert: etcdHighFsyncDurations
          expr: |-
            histogram_quantile(0.99, sum by (instance, le) (rate(etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd"}[5m]))) > 1
          for: 10m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: The disk under etcd is slow.
            description: 'The slowest 1% of log syncs at {{ $labels.instance }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighfsyncdurations
        - alert: etcdHighCommitDurations
          expr: |-
            histogram_quantile(0.99, sum by (instance, le) (rate(etcd_disk_backend_commit_duration_seconds_bucket{job="etcd"}[5m]))) > 0.5
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd commits to its database slowly.
            description: 'The slowest 1% of commits at {{ $labels.instance }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighcommitdurations
        - alert: etcdGRPCReadRequestsSlow
          expr: |-
            histogram_quantile(0.99, sum by (instance, le) (rate(grpc_server_handling_seconds_bucket{job="etcd",grpc_method="Range"}[5m]))) > 3
          for: 10m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: Reads from etcd are slow.
            description: 'The slowest 1% of reads at {{ $labels.instance }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdgrpcreadrequestsslow
        - alert: etcdGRPCWriteRequestsSlow
          expr: |-
            histogram_quantile(0.99, sum by (instance, le) (rate(grpc_server_handling_seconds_bucket{job="etcd",grpc_method=~"Txn|Put|DeleteRange"}[5m]))) > 5
          for: 10m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: Writes to etcd are slow.
            description: 'The slowest 1% of writes at {{ $labels.instance }} take over {{ $value | humanizeDuration }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdgrpcwriterequestsslow
        - alert: etcdHighNumberOfFailedGRPCRequests
          expr: |-
            100 * sum by (instance, grpc_method) (rate(grpc_server_handled_total{job="etcd",grpc_code=~"Unknown|FailedPrecondition|ResourceExhausted|Internal|Unavailable|DataLoss|DeadlineExceeded",grpc_type="unary"}[5m]))
            / (sum by (instance, grpc_method) (rate(grpc_server_handled_total{job="etcd",grpc_type="unary"}[5m])) > 2) > 10
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: Requests to etcd are failing.
            description: '{{ $value | printf "%.0f" }}% of {{ $labels.grpc_method }} requests fail at {{ $labels.instance }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighnumberoffailedgrpcrequests
        - alert: etcdHighNumberOfFailedGRPCRequests
          expr: |-
            100 * sum by (instance, grpc_method) (rate(grpc_server_handled_total{job="etcd",grpc_code=~"Unknown|FailedPrecondition|ResourceExhausted|Internal|Unavailable|DataLoss|DeadlineExceeded",grpc_type="unary"}[5m]))
            / (sum by (instance, grpc_method) (rate(grpc_server_handled_total{job="etcd",grpc_type="unary"}[5m])) > 2) > 50
          for: 10m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: Requests to etcd are failing.
            description: '{{ $value | printf "%.0f" }}% of {{ $labels.grpc_method }} requests fail at {{ $labels.instance }}.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdhighnumberoffailedgrpcrequests
        - alert: etcdDatabaseQuotaLowSpace
          expr: |-
            100 * etcd_mvcc_db_total_size_in_bytes{job="etcd"} / etcd_server_quota_backend_bytes{job="etcd"} > 65
          for: 10m
          labels: {severity: info, namespace: openshift-etcd}
          annotations:
            summary: etcd's database is nearing its quota.
            description: 'The database at {{ $labels.instance }} takes {{ $value | printf "%.0f" }}% of its quota.{{ with query "topk(1, quorate_filler)" }} The likely cause is {{ . | first | label "kind" }}{{ with . | first | label "object_namespace" }} in namespace {{ . }}{{ end }}.{{ end }}'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcddatabasequotalowspace
        - alert: etcdDatabaseQuotaLowSpace
          expr: |-
            100 * etcd_mvcc_db_total_size_in_bytes{job="etcd"} / etcd_server_quota_backend_bytes{job="etcd"} > 75
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd's database is nearing its quota.
            description: 'The database at {{ $labels.instance }} takes {{ $value | printf "%.0f" }}% of its quota.{{ with query "topk(1, quorate_filler)" }} The likely cause is {{ . | first | label "kind" }}{{ with . | first | label "object_namespace" }} in namespace {{ . }}{{ end }}.{{ end }}'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcddatabasequotalowspace
        - alert: etcdDatabaseQuotaLowSpace
          expr: |-
            100 * etcd_mvcc_db_total_size_in_bytes{job="etcd"} / etcd_server_quota_backend_bytes{job="etcd"} > 85
          for: 10m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: etcd's database is nearing its quota.
            description: 'The database at {{ $labels.instance }} takes {{ $value | printf "%.0f" }}% of its quota.{{ with query "topk(1, quorate_filler)" }} The likely cause is {{ . | first | label "kind" }}{{ with . | first | label "object_namespace" }} in namespace {{ . }}{{ end }}.{{ end }}'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcddatabasequotalowspace
        - alert: etcdExcessiveDatabaseGrowth
          expr: |-
            predict_linear(etcd_mvcc_db_total_size_in_bytes{job="etcd"}[4h], 4 * 3600) > etcd_server_quota_backend_bytes{job="etcd"}
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd's database is growing fast.
            description: 'At this rate the database at {{ $labels.instance }} reaches its quota within four hours.{{ with query "topk(1, quorate_filler)" }} The likely cause is {{ . | first | label "kind" }}{{ with . | first | label "object_namespace" }} in namespace {{ . }}{{ end }}.{{ end }}'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdexcessivedatabasegrowth
        - alert: etcdDatabaseHighFragmentationRatio
          expr: |-
            etcd_mvcc_db_total_size_in_use_in_bytes{job="etcd"} / etcd_mvcc_db_total_size_in_bytes{job="etcd"} < 0.5
            and etcd_mvcc_db_total_size_in_use_in_bytes{job="etcd"} > 100 * 1024 * 1024
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: Over half of etcd's database is unused.
            description: 'Only {{ $value | humanizePercentage }} of the database at {{ $labels.instance }} is in use.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcddatabasehighfragmentationratio
        - alert: etcdSignerCAExpirationWarning
          expr: |-
            min by (name) (openshift_etcd_operator_signer_expiration_days) < 335
          for: 1h
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The rotation of an etcd CA is a month overdue.
            description: '{{ $labels.name }} expires in {{ $value | printf "%.0f" }} days.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdsignercaexpirationwarning
        - alert: etcdSignerCAExpirationCritical
          expr: |-
            min by (name) (openshift_etcd_operator_signer_expiration_days) < 90
          for: 1h
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: An etcd CA expires within 90 days.
            description: '{{ $labels.name }} expires in {{ $value | printf "%.0f" }} days.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdsignercaexpirationcritical
        - alert: etcdNoSpace
          expr: |-
            max(quorate_nospace_alarm) == 1
          for: 2m
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: etcd is full, and takes no writes.
            description: 'The nodes have not cleared the NOSPACE alarm, so live data may fill the quota.{{ with query "topk(1, quorate_filler)" }} The likely cause is {{ . | first | label "kind" }}{{ with . | first | label "object_namespace" }} in namespace {{ . }}{{ end }}.{{ end }}'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdnospace
        - alert: etcdNoFailureToSpare
          expr: |-
            max(openshift_etcd_operator_failures_to_spare) == 0 and max(openshift_etcd_operator_voters) > 1
          for: 15m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: One more failure would stop etcd.
            description: 'Every healthy voter is needed for the quorum.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdnofailuretospare
        - alert: etcdOperatorWaiting
          expr: |-
            max by (condition) (openshift_etcd_operator_waiting_seconds) > 3600
          for: 5m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The etcd operator has been waiting for over an hour.
            description: 'The condition {{ $labels.condition }} of etcd/cluster says what for.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdoperatorwaiting
        - alert: etcdRolloutFailed
          expr: |-
            max(openshift_etcd_operator_rollout_failed) == 1
          for: 5m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd does not run under the latest revision.
            description: 'The rollout has stopped at its first node.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdrolloutfailed
        - alert: etcdCertificateExpiring
          expr: |-
            (min by (secret) (openshift_etcd_operator_certificate_expiration_timestamp_seconds) - time()) / 86400 < 30
          for: 1h
          labels: {severity: critical, namespace: openshift-etcd}
          annotations:
            summary: An etcd certificate has not been renewed.
            description: '{{ $labels.secret }} expires in {{ $value | printf "%.0f" }} days.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdcertificateexpiring
        - alert: etcdBackupFailed
          expr: |-
            min(openshift_etcd_operator_last_backup_success) == 0
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The last etcd backup failed.
            description: 'No backup has succeeded since.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdbackupfailed
        - alert: etcdArchiveLagging
          expr: |-
            max(openshift_etcd_operator_unprotected{condition="ArchiveLagging"}) == 1
          for: 10m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd's changes do not reach the archive.
            description: 'The condition ArchiveLagging of etcd/cluster says why.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdarchivelagging
        - alert: etcdArchiveGap
          expr: |-
            max(openshift_etcd_operator_unprotected{condition="ArchiveGap"}) == 1
          for: 5m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The etcd archive has a gap.
            description: 'The condition ArchiveGap of etcd/cluster names the time that cannot be gone back to.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdarchivegap
        - alert: etcdArchiveDrillFailed
          expr: |-
            max(openshift_etcd_operator_unprotected{condition="ArchiveDrillFailed"}) == 1
          for: 5m
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The last drill of the etcd archive failed.
            description: 'The condition ArchiveDrillFailed of etcd/cluster quotes the error.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdarchivedrillfailed
        - alert: etcdArchiveKitMissing
          expr: |-
            max(openshift_etcd_operator_unprotected{condition="ArchiveKitMissing"}) == 1
          for: 1h
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: The recovery kit of the etcd archive has not been exported.
            description: 'Without it the store cannot be read once the masters are lost.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdarchivekitmissing
        - alert: etcdNoRecentBackup
          expr: |-
            max(openshift_etcd_operator_unprotected{condition="NoRecentBackup"}) == 1
          for: 1h
          labels: {severity: warning, namespace: openshift-etcd}
          annotations:
            summary: etcd has had no backup for a day.
            description: 'No backup was taken, and nothing has reached a store.'
            runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdnorecentbackup
