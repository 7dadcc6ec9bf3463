apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: etcd
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  labels:
    monitoring.openshift.io/collection-profile: full
spec:
  jobLabel: k8s-app
  namespaceSelector:
    matchNames: [openshift-etcd]
  selector:
    matchLabels: {k8s-app: etcd}
  endpoints:
    - port: etcd-metrics
      interval: 30s
      scheme: https
      tlsConfig:
        ca:
          configMap: {name: etcd-metric-serving-ca, key: ca-bundle.crt}
        cert:
          secret: {name: etcd-metric-client, key: tls.crt}
        keySecret: {name: etcd-metric-client, key: tls.key}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: etcd-minimal
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  labels:
    monitoring.openshift.io/collection-profile: minimal
spec:
  jobLabel: k8s-app
  namespaceSelector:
    matchNames: [openshift-etcd]
  selector:
    matchLabels: {k8s-app: etcd}
  endpoints:
    - port: etcd-metrics
      interval: 30s
      scheme: https
      tlsConfig:
        ca:
          configMap: {name: etcd-metric-serving-ca, key: ca-bundle.crt}
        cert:
          secret: {name: etcd-metric-client, key: tls.crt}
        keySecret: {name: etcd-metric-client, key: tls.key}
      # What the alerts and the dashboard read.
      metricRelabelings:
        - action: keep
          sourceLabels: [__name__]
          regex: etcd_(disk_(wal_fsync|backend_commit)_duration_seconds_bucket|mvcc_db_total_size_.*|network_peer_round_trip_time_seconds_bucket|server_(has_leader|is_leader|leader_changes_seen_total|proposals_failed_total|quota_backend_bytes))|grpc_server_(handled_total|handling_seconds_bucket)|process_resident_memory_bytes|quorate_.*
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  namespaceSelector:
    matchNames: [openshift-etcd-operator]
  selector:
    matchLabels: {app: etcd-operator}
  endpoints:
    - port: https
      interval: 30s
      scheme: https
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
      tlsConfig:
        caFile: /etc/prometheus/configmaps/serving-certs-ca-bundle/service-ca.crt
        serverName: metrics.openshift-etcd-operator.svc
