apiVersion: apps/v1
kind: Deployment
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    exclude.release.openshift.io/internal-openshift-hosted: "true"
  labels:
    app: "etcd-operator"
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: etcd-operator
  template:
    metadata:
      labels:
        app: etcd-operator
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      serviceAccountName: etcd-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        node-role.kubernetes.io/master: ""
      tolerations:
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
        # The operator is needed most when its own node has died, so it moves soon.
        - key: node.kubernetes.io/unreachable
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 5
        - key: node.kubernetes.io/not-ready
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: etcd-operator
          image: quorate.invalid/cluster-etcd-operator:latest
          imagePullPolicy: IfNotPresent
          command: [/usr/bin/cluster-etcd-operator, operator]
          args:
            - --config=/var/run/configmaps/config/config.yaml
          env:
            - name: IMAGE
              value: quorate.invalid/etcd:latest
            - name: OPERATOR_IMAGE
              value: quorate.invalid/cluster-etcd-operator:latest
            - name: OPERATOR_IMAGE_VERSION
              value: 0.0.1-snapshot
            - name: OPERAND_IMAGE_VERSION
              value: 0.0.1-snapshot
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
          ports:
            - name: https
              containerPort: 8443
          resources:
            requests:
              # Its share of a starved node. With less it takes sound members for silent.
              cpu: 100m
              memory: 50Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: config
              mountPath: /var/run/configmaps/config
            - name: serving-cert
              mountPath: /var/run/secrets/serving-cert
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: config
          configMap:
            name: etcd-operator-config
        - name: serving-cert
          secret:
            secretName: etcd-operator-serving-cert
            optional: true
        - name: tmp
          emptyDir: {}
