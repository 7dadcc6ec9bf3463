apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata:
  name: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  matchingPrecedence: 2000
  distinguisherMethod:
    type: ByUser
  priorityLevelConfiguration:
    name: openshift-control-plane-operators
  rules:
    - subjects:
        - kind: ServiceAccount
          serviceAccount:
            name: etcd-operator
            namespace: openshift-etcd-operator
      resourceRules:
        - apiGroups: ["*"]
          resources: ["*"]
          verbs: ["*"]
          namespaces: ["*"]
          clusterScope: true
