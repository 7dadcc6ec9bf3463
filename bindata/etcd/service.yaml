apiVersion: v1
kind: Service
metadata:
  name: etcd
  namespace: openshift-etcd
  labels:
    k8s-app: etcd
spec:
  selector:
    etcd: "true"
  ports:
    - name: etcd
      port: 2379
      protocol: TCP
      targetPort: 2379
    - name: etcd-peer
      port: 2380
      protocol: TCP
      targetPort: 2380
    - name: etcd-metrics
      port: 9979
      protocol: TCP
      targetPort: 9979
    - name: readyz-sidecar
      port: 9980
      protocol: TCP
      targetPort: 9980
