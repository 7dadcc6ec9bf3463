apiVersion: v1
kind: Secret
metadata:
  name: etcd-client
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    release.openshift.io/create-only: "true"
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
