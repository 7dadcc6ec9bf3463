apiVersion: v1
kind: ConfigMap
metadata:
  name: cluster-config-v1
  namespace: kube-system
data:
  install-config: |
    apiVersion: v1
    baseDomain: example.com
    controlPlane:
      name: master
      replicas: 3
    networking:
      machineNetwork:
      - cidr: 10.0.0.0/24
      - cidr: fd00::/64
    platform:
      baremetal:
        apiVIPs:
        - 10.0.0.2
        - fd00::2
        ingressVIP: 10.0.0.3
