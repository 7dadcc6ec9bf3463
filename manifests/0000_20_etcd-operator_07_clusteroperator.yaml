apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: etcd
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    exclude.release.openshift.io/internal-openshift-hosted: "true"
spec: {}
status:
  versions:
    - name: operator
      version: 0.0.1-snapshot
    - name: raw-internal
      version: 0.0.1-snapshot
    - name: etcd
      version: 0.0.1-snapshot
  relatedObjects:
    - group: operator.openshift.io
      resource: etcds
      name: cluster
    - group: ""
      resource: namespaces
      name: openshift-config
    - group: ""
      resource: namespaces
      name: openshift-config-managed
    - group: ""
      resource: namespaces
      name: openshift-etcd-operator
    - group: ""
      resource: namespaces
      name: openshift-etcd
