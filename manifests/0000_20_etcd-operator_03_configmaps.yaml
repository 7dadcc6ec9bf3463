apiVersion: v1
kind: ConfigMap
metadata:
  name: etcd-operator-config
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    config.openshift.io/inject-tls: "true"
data:
  config.yaml: |
    apiVersion: operator.openshift.io/v1alpha1
    kind: GenericOperatorConfig
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: etcd-ca-bundle
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    release.openshift.io/create-only: "true"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: etcd-service-ca-bundle
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    release.openshift.io/create-only: "true"
    service.beta.openshift.io/inject-cabundle: "true"
