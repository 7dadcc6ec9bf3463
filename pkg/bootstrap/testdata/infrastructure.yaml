apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata:
  name: cluster
status:
  controlPlaneTopology: HighlyAvailable
  platformStatus:
    type: BareMetal
