apiVersion: v1
kind: ServiceAccount
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  labels:
    app: "etcd-operator"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  - apiGroups: [operator.openshift.io]
    resources: [etcds]
    verbs: [get, list, watch, update]
  - apiGroups: [operator.openshift.io]
    resources: [etcds/status]
    verbs: [update, patch]
  - apiGroups: [operator.openshift.io]
    resources: [etcdbackups, kubeapiservers]
    verbs: [list, watch]
  # A backup's Job names it as its owner.
  - apiGroups: [operator.openshift.io]
    resources: [etcdbackups/status, etcdbackups/finalizers]
    verbs: [update]
  - apiGroups: [config.openshift.io]
    resources: [backups/finalizers]
    verbs: [update]
  - apiGroups: [config.openshift.io]
    resources: [apiservers, backups, featuregates, infrastructures, networks]
    verbs: [list, watch]
  - apiGroups: [config.openshift.io]
    resources: [infrastructures]
    verbs: [get]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators]
    verbs: [create]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators]
    resourceNames: [etcd]
    verbs: [list, watch]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators/status]
    resourceNames: [etcd]
    verbs: [update]
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [openshift-etcd]
    verbs: [list, watch]
  # Cluster-wide, since the Machine API and its namespace may be absent.
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [list, watch, patch]
  - apiGroups: [machine.openshift.io]
    resources: [controlplanemachinesets]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - backups.config.openshift.io
      - controlplanemachinesets.machine.openshift.io
      - etcdbackups.operator.openshift.io
      - kubeapiservers.operator.openshift.io
      - machines.machine.openshift.io
    verbs: [list, watch]
  # Whether OpenShift's own API servers trust a new CA. Their namespaces are made later than ours.
  - apiGroups: [apps]
    resources: [deployments]
    resourceNames: [apiserver]
    verbs: [get]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [etcd-serving-ca]
    verbs: [get]
  # To check who asks for the metrics.
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  # What cluster-etcd-operator leaves behind.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, clusterroles]
    resourceNames:
      - system:openshift:operator:etcd-backup-crb
      - system:openshift:operator:etcd-backup-role
      - system:openshift:operator:openshift-etcd-installer
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: etcd-operator
  namespace: openshift-etcd
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [""]
    resources: [configmaps/finalizers]
    verbs: [update]
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [serviceaccounts, services]
    verbs: [list, watch, create, update]
  # What cluster-etcd-operator leaves behind.
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [etcd-backup-sa, etcd-sa, guard-sa]
    verbs: [delete]
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [list]
  - apiGroups: [apps]
    resources: [daemonsets]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets/status]
    verbs: [patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator
  namespace: openshift-etcd
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch, create, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  # To shorten the tolerations that its own pod has inherited.
  - apiGroups: [""]
    resources: [pods]
    verbs: [patch]
  # Its standby. Events also name the Deployment behind the pod.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: etcd-operator
  namespace: openshift-config
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list, watch, create]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [etcd-ca-bundle, etcd-serving-ca]
    verbs: [update]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [etcd-client]
    verbs: [list, watch, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator
  namespace: openshift-config
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: etcd-operator
  namespace: kube-system
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [bootstrap, cluster-config-v1, extension-apiserver-authentication]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator
  namespace: kube-system
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: etcd-operator
  namespace: openshift-kube-apiserver
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
  # Which endpoints and certificates each revision has. Their names end in its number.
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: etcd-operator
  namespace: openshift-kube-apiserver
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcd-operator}
subjects:
  - {kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}
---
# cluster-etcd-operator's binding to cluster-admin.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:openshift:operator:etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    release.openshift.io/delete: "true"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
