# For `promtool test rules`. Each case lists every alert that fires. Samples are a minute apart.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: a healthy cluster
    interval: 1m
    input_series:
      - {series: 'up{job="etcd",instance="a"}', values: 1x90}
      - {series: 'etcd_server_has_leader{job="etcd",instance="a"}', values: 1x90}
      - {series: 'up{job="etcd",instance="b"}', values: 1x90}
      - {series: 'etcd_server_has_leader{job="etcd",instance="b"}', values: 1x90}
      - {series: 'up{job="etcd",instance="c"}', values: 1x90}
      - {series: 'etcd_server_has_leader{job="etcd",instance="c"}', values: 1x90}
      - {series: 'openshift_etcd_operator_voters', values: 3x90}
      - {series: 'openshift_etcd_operator_failures_to_spare', values: 1x90}
      - {series: 'openshift_etcd_operator_signer_expiration_days{name="signer-ca"}', values: 1800x10 364x79}
      - {series: 'openshift_etcd_operator_certificate_expiration_timestamp_seconds{secret="etcd-client"}', values: 9e7x90}
      - {series: 'openshift_etcd_operator_rollout_failed', values: 0x90}
      - {series: 'openshift_etcd_operator_last_backup_success', values: 1x90}
      - {series: 'openshift_etcd_operator_waiting_seconds{condition="x"}', values: 0x90}
      - {series: 'etcd_mvcc_db_total_size_in_bytes{job="etcd",instance="a"}', values: 1e9x90}
      - {series: 'etcd_mvcc_db_total_size_in_use_in_bytes{job="etcd",instance="a"}', values: 8e8x90}
      - {series: 'etcd_server_quota_backend_bytes{job="etcd",instance="a"}', values: 8e9x90}
      - {series: 'quorate_nospace_alarm{job="etcd",instance="a"}', values: 0x90}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="0.001"}', values: 0x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="0.008"}', values: 0+60x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="+Inf"}', values: 0+60x30}
    promql_expr_test:
      - expr: &firing count by (alertname, severity) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples: []
      - expr: *firing
        eval_time: 80m
        exp_samples: []
  - name: a single node has nothing to spare
    interval: 1m
    input_series:
      - {series: 'up{job="etcd",instance="a"}', values: 1x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="a"}', values: 1x30}
      - {series: 'openshift_etcd_operator_voters', values: 1x30}
      - {series: 'openshift_etcd_operator_failures_to_spare', values: 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples: []
  - name: one member is down for longer than a reboot
    interval: 1m
    input_series:
      - {series: 'up{job="etcd",instance="a"}', values: 1x30}
      - {series: 'up{job="etcd",instance="b"}', values: 1x30}
      - {series: 'up{job="etcd",instance="c"}', values: 0x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="a"}', values: 1x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="b"}', values: 1x30}
      - {series: 'openshift_etcd_operator_voters', values: 3x30}
      - {series: 'openshift_etcd_operator_failures_to_spare', values: 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="etcdMembersDown",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdNoFailureToSpare",severity="warning"}', value: 1}
  - name: a deleted master is no target any more
    interval: 1m
    input_series:
      - {series: 'up{job="etcd",instance="a"}', values: 1x30}
      - {series: 'up{job="etcd",instance="b"}', values: 1x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="a"}', values: 1x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="b"}', values: 1x30}
      - {series: 'openshift_etcd_operator_voters', values: 3x30}
      - {series: 'openshift_etcd_operator_failures_to_spare', values: 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="etcdMembersDown",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdNoFailureToSpare",severity="warning"}', value: 1}
  - name: lost quorum
    interval: 1m
    input_series:
      - {series: 'up{job="etcd",instance="a"}', values: 1x30}
      - {series: 'up{job="etcd",instance="b"}', values: 0x30}
      - {series: 'up{job="etcd",instance="c"}', values: 0x30}
      - {series: 'etcd_server_has_leader{job="etcd",instance="a"}', values: 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
        exp_samples:
          - {labels: '{alertname="etcdNoLeader",severity="critical"}', value: 1}
      - expr: *firing
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="etcdNoLeader",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdInsufficientMembers",severity="critical"}', value: 1}
  - name: elections
    interval: 1m
    input_series:
      - {series: 'etcd_server_leader_changes_seen_total{job="etcd",instance="a"}', values: 0+1x40}
      - {series: 'etcd_server_proposals_failed_total{job="etcd",instance="a"}', values: 0+600x40}
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 35m
        exp_samples:
          - {labels: '{alertname="etcdHighNumberOfLeaderChanges",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdHighNumberOfFailedProposals",severity="warning"}', value: 1}
  - name: a slow disk and network
    interval: 1m
    input_series:
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="0.512"}', values: 0x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="0.9"}', values: 0+60x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="+Inf"}', values: 0+60x30}
      - {series: 'etcd_disk_backend_commit_duration_seconds_bucket{job="etcd",instance="a",le="0.512"}', values: 0x30}
      - {series: 'etcd_disk_backend_commit_duration_seconds_bucket{job="etcd",instance="a",le="1.024"}', values: 0+60x30}
      - {series: 'etcd_disk_backend_commit_duration_seconds_bucket{job="etcd",instance="a",le="+Inf"}', values: 0+60x30}
      - {series: 'etcd_network_peer_round_trip_time_seconds_bucket{job="etcd",instance="a",To="b",le="0.2"}', values: 0x30}
      - {series: 'etcd_network_peer_round_trip_time_seconds_bucket{job="etcd",instance="a",To="b",le="0.4"}', values: 0+60x30}
      - {series: 'etcd_network_peer_round_trip_time_seconds_bucket{job="etcd",instance="a",To="b",le="+Inf"}', values: 0+60x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdHighFsyncDurations",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdHighCommitDurations",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdMemberCommunicationSlow",severity="warning"}', value: 1}
  - name: a very slow disk
    interval: 1m
    input_series:
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="1.024"}', values: 0x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="2.048"}', values: 0+60x30}
      - {series: 'etcd_disk_wal_fsync_duration_seconds_bucket{job="etcd",instance="a",le="+Inf"}', values: 0+60x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Range",le="2.5"}', values: 0x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Range",le="5"}', values: 0+60x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Range",le="+Inf"}', values: 0+60x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Txn",le="5"}', values: 0x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Txn",le="10"}', values: 0+60x30}
      - {series: 'grpc_server_handling_seconds_bucket{job="etcd",instance="a",grpc_method="Txn",le="+Inf"}', values: 0+60x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdHighFsyncDurations",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdHighFsyncDurations",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdGRPCReadRequestsSlow",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdGRPCWriteRequestsSlow",severity="critical"}', value: 1}
  - name: more and more requests fail
    interval: 1m
    input_series:
      - {series: 'grpc_server_handled_total{job="etcd",instance="a",grpc_type="unary",grpc_method="Txn",grpc_code="OK"}', values: 0+800x60}
      - {series: 'grpc_server_handled_total{job="etcd",instance="a",grpc_type="unary",grpc_method="Txn",grpc_code="Unavailable"}', values: 0+200x20 4000+2000x39}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdHighNumberOfFailedGRPCRequests",severity="warning"}', value: 1}
      - expr: *firing
        eval_time: 45m
        exp_samples:
          - {labels: '{alertname="etcdHighNumberOfFailedGRPCRequests",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdHighNumberOfFailedGRPCRequests",severity="critical"}', value: 1}
  - name: a large and fragmented database
    interval: 1m
    input_series:
      - {series: 'etcd_mvcc_db_total_size_in_bytes{job="etcd",instance="a"}', values: 7e8x30}
      - {series: 'etcd_mvcc_db_total_size_in_use_in_bytes{job="etcd",instance="a"}', values: 2e8x30}
      - {series: 'etcd_server_quota_backend_bytes{job="etcd",instance="a"}', values: 1e9x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdDatabaseQuotaLowSpace",severity="info"}', value: 1}
          - {labels: '{alertname="etcdDatabaseHighFragmentationRatio",severity="warning"}', value: 1}
  - name: a growing database
    interval: 1m
    input_series:
      - {series: 'etcd_mvcc_db_total_size_in_bytes{job="etcd",instance="a"}', values: 1e8+1e7x30}
      - {series: 'etcd_server_quota_backend_bytes{job="etcd",instance="a"}', values: 1e9x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdExcessiveDatabaseGrowth",severity="warning"}', value: 1}
  - name: a full database
    interval: 1m
    input_series:
      - {series: 'etcd_mvcc_db_total_size_in_bytes{job="etcd",instance="a"}', values: 99e7x30}
      - {series: 'etcd_server_quota_backend_bytes{job="etcd",instance="a"}', values: 1e9x30}
      - {series: 'quorate_nospace_alarm{job="etcd",instance="a"}', values: 1x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdNoSpace",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdDatabaseQuotaLowSpace",severity="info"}', value: 1}
          - {labels: '{alertname="etcdDatabaseQuotaLowSpace",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdDatabaseQuotaLowSpace",severity="critical"}', value: 1}
  - name: certificates run out
    interval: 1m
    input_series:
      - {series: 'openshift_etcd_operator_signer_expiration_days{name="signer-ca"}', values: 300x70 80x70}
      - {series: 'openshift_etcd_operator_certificate_expiration_timestamp_seconds{secret="etcd-client"}', values: 9e7x70 1e6x70}
    promql_expr_test:
      - expr: *firing
        eval_time: 65m
        exp_samples:
          - {labels: '{alertname="etcdSignerCAExpirationWarning",severity="warning"}', value: 1}
      - expr: *firing
        eval_time: 135m
        exp_samples:
          - {labels: '{alertname="etcdSignerCAExpirationWarning",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdSignerCAExpirationCritical",severity="critical"}', value: 1}
          - {labels: '{alertname="etcdCertificateExpiring",severity="critical"}', value: 1}
  - name: the operator needs help
    interval: 1m
    input_series:
      - {series: 'openshift_etcd_operator_waiting_seconds{condition="NodeInstallerProgressing"}', values: 3500+60x30}
      - {series: 'openshift_etcd_operator_rollout_failed', values: 1x30}
      - {series: 'openshift_etcd_operator_last_backup_success', values: 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples: []
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="etcdOperatorWaiting",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdRolloutFailed",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdBackupFailed",severity="warning"}', value: 1}
  - name: the archive does not protect
    interval: 1m
    input_series:
      - {series: 'openshift_etcd_operator_unprotected{condition="ArchiveLagging"}', values: 0x10 1x80}
      - {series: 'openshift_etcd_operator_unprotected{condition="ArchiveGap"}', values: 0x10 1x80}
      - {series: 'openshift_etcd_operator_unprotected{condition="ArchiveDrillFailed"}', values: 0x10 1x80}
      - {series: 'openshift_etcd_operator_unprotected{condition="ArchiveKitMissing"}', values: 0x10 1x80}
      - {series: 'openshift_etcd_operator_unprotected{condition="NoRecentBackup"}', values: 0x10 1x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 80m
        exp_samples:
          - {labels: '{alertname="etcdArchiveLagging",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdArchiveGap",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdArchiveDrillFailed",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdArchiveKitMissing",severity="warning"}', value: 1}
          - {labels: '{alertname="etcdNoRecentBackup",severity="warning"}', value: 1}
  - name: the alarm names what fills etcd
    interval: 1m
    input_series:
      - {series: 'quorate_nospace_alarm{job="etcd",instance="a"}', values: 1x10}
      - {series: 'quorate_filler{job="etcd",instance="a",kind="events",object_namespace="noisy"}', values: 1x10}
    alert_rule_test:
      - alertname: etcdNoSpace
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical, namespace: openshift-etcd}
            exp_annotations:
              summary: etcd is full, and takes no writes.
              description: The nodes have not cleared the NOSPACE alarm, so live data may fill the quota. The likely cause is events in namespace noisy.
              runbook_url: https://github.com/quorate-io/quorate/blob/main/docs/alerts.md#etcdnospace
