# Our pods on the nodes mount no token, and this account is granted nothing.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: installer-sa
  namespace: openshift-etcd
automountServiceAccountToken: false
