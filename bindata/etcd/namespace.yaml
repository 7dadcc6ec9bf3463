apiVersion: v1
kind: Namespace
metadata:
  name: openshift-etcd
  annotations:
    openshift.io/node-selector: ""
    workload.openshift.io/allowed: management
  labels:
    openshift.io/run-level: "0"
    pod-security.kubernetes.io/enforce: privileged
    pod-security.kubernetes.io/audit: privileged
    pod-security.kubernetes.io/warn: privileged
