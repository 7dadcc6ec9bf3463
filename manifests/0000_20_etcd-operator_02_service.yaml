apiVersion: v1
kind: Service
metadata:
  name: metrics
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    service.beta.openshift.io/serving-cert-secret-name: "etcd-operator-serving-cert"
  labels:
    app: "etcd-operator"
spec:
  selector:
    app: etcd-operator
  ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 8443
