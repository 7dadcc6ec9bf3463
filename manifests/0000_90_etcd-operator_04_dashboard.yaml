apiVersion: v1
kind: ConfigMap
metadata:
  name: etcd-dashboard
  namespace: openshift-config-managed
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    capability.openshift.io/name: Console
  labels:
    console.openshift.io/dashboard: "true"
data:
  etcd.json: |
    {"title": "etcd", "uid": "etcd", "schemaVersion": 14, "tags": ["etcd"], "templating": {"list": []}, "rows": [
      {"title": "Quorum", "showTitle": true, "panels": [
        {"id": 1, "type": "singlestat", "title": "Failures to spare", "span": 3, "format": "none",
         "targets": [{"expr": "min(openshift_etcd_operator_failures_to_spare)"}]},
        {"id": 2, "type": "singlestat", "title": "Voters", "span": 3, "format": "none",
         "targets": [{"expr": "max(openshift_etcd_operator_voters)"}]},
        {"id": 3, "type": "singlestat", "title": "Leader changes in a day", "span": 3, "format": "none",
         "targets": [{"expr": "max(changes(etcd_server_leader_changes_seen_total{job=\"etcd\"}[1d]))"}]},
        {"id": 4, "type": "singlestat", "title": "Nodes awaiting a revision", "span": 3, "format": "none",
         "targets": [{"expr": "max(openshift_etcd_operator_rollout_pending_nodes)"}]}
      ]},
      {"title": "Operator", "showTitle": true, "panels": [
        {"id": 5, "type": "graph", "title": "Leader", "span": 4, "yaxes": [{"format": "short"}],
         "targets": [{"expr": "etcd_server_is_leader{job=\"etcd\"}", "legendFormat": "{{instance}}"}]},
        {"id": 6, "type": "graph", "title": "Time waiting", "span": 4, "yaxes": [{"format": "s"}],
         "targets": [{"expr": "max by (condition) (openshift_etcd_operator_waiting_seconds)", "legendFormat": "{{condition}}"}]},
        {"id": 7, "type": "graph", "title": "Repairs in an hour", "span": 4, "yaxes": [{"format": "short"}],
         "targets": [{"expr": "sum by (action) (increase(openshift_etcd_operator_repairs_total[1h]))", "legendFormat": "{{action}}"}]}
      ]},
      {"title": "Latency, 99th percentile", "showTitle": true, "panels": [
        {"id": 8, "type": "graph", "title": "Log sync", "span": 4, "yaxes": [{"format": "s"}],
         "targets": [{"expr": "histogram_quantile(0.99, sum by (instance, le) (rate(etcd_disk_wal_fsync_duration_seconds_bucket{job=\"etcd\"}[5m])))", "legendFormat": "{{instance}}"}]},
        {"id": 9, "type": "graph", "title": "Database commit", "span": 4, "yaxes": [{"format": "s"}],
         "targets": [{"expr": "histogram_quantile(0.99, sum by (instance, le) (rate(etcd_disk_backend_commit_duration_seconds_bucket{job=\"etcd\"}[5m])))", "legendFormat": "{{instance}}"}]},
        {"id": 10, "type": "graph", "title": "Peer round trip", "span": 4, "yaxes": [{"format": "s"}],
         "targets": [{"expr": "histogram_quantile(0.99, sum by (instance, le) (rate(etcd_network_peer_round_trip_time_seconds_bucket{job=\"etcd\"}[5m])))", "legendFormat": "{{instance}}"}]}
      ]},
      {"title": "Load", "showTitle": true, "panels": [
        {"id": 11, "type": "graph", "title": "Requests a second", "span": 6, "yaxes": [{"format": "short"}],
         "targets": [{"expr": "sum by (grpc_code) (rate(grpc_server_handled_total{job=\"etcd\",grpc_type=\"unary\"}[5m])) > 0", "legendFormat": "{{grpc_code}}"}]},
        {"id": 12, "type": "graph", "title": "Memory", "span": 6, "yaxes": [{"format": "bytes"}],
         "targets": [{"expr": "process_resident_memory_bytes{job=\"etcd\"}", "legendFormat": "{{instance}}"}]}
      ]},
      {"title": "Database", "showTitle": true, "panels": [
        {"id": 13, "type": "graph", "title": "Size", "span": 4, "yaxes": [{"format": "bytes"}],
         "targets": [{"expr": "etcd_mvcc_db_total_size_in_bytes{job=\"etcd\"}", "legendFormat": "{{instance}}"}]},
        {"id": 14, "type": "graph", "title": "In use", "span": 4, "yaxes": [{"format": "bytes"}],
         "targets": [{"expr": "etcd_mvcc_db_total_size_in_use_in_bytes{job=\"etcd\"}", "legendFormat": "{{instance}}"}]},
        {"id": 15, "type": "graph", "title": "Share of the quota", "span": 4, "yaxes": [{"format": "percentunit"}],
         "targets": [{"expr": "etcd_mvcc_db_total_size_in_bytes{job=\"etcd\"} / etcd_server_quota_backend_bytes{job=\"etcd\"}", "legendFormat": "{{instance}}"}]}
      ]}
    ]}
