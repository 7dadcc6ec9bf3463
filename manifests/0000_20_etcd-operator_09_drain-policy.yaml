# Kubernetes evicts a Pending or finished guard unasked, and cannot refuse for an absent one. So while
# too few guards are Ready, this refuses to evict any control plane guard from a node where etcd's is
# not known to run. It never refuses a cordon: the machine-config operator gives that up after three
# tries, while it retries an eviction for ever.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: etcd-guard-drain
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  # A fault in this policy must not block evictions.
  failurePolicy: Ignore
  paramKind:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods/eviction]
  matchConditions:
    # An eviction does not name its node, but a guard's name does. The guards of the other
    # operators are there also when etcd's is not.
    - name: evicts-a-guard
      expression: >-
        [['openshift-etcd', 'etcd-guard-'],
        ['openshift-kube-apiserver', 'kube-apiserver-guard-'],
        ['openshift-kube-controller-manager', 'kube-controller-manager-guard-'],
        ['openshift-kube-scheduler', 'openshift-kube-scheduler-guard-']
        ].exists(guard, request.namespace == guard[0] && request.name.startsWith(guard[1]))
  variables:
    - name: node
      expression: request.name.substring(request.name.indexOf('-guard-') + size('-guard-'))
    - name: ready
      expression: params.status.?currentHealthy.orValue(0)
    - name: needed
      expression: params.status.?desiredHealthy.orValue(0)
    - name: idle
      expression: variables.node in params.metadata.?annotations[?'quorate.io/idle-nodes'].orValue('').split(' ')
    # READY/ALL, and then the nodes whose guard runs.
    - name: census
      expression: params.metadata.?annotations[?'quorate.io/running-guards'].orValue('').split(' ')
    # The budget answers for a guard that runs. Other counts mean that the operator has missed a change.
    - name: running
      expression: >-
        variables.node in variables.census &&
        (string(variables.ready) + '/' + string(params.status.?expectedPods.orValue(0))) in variables.census
  validations:
    - expression: variables.ready >= variables.needed || variables.idle || variables.running
      reason: Forbidden
      messageExpression: >-
        'etcd\'s disruption budget needs ' + string(variables.needed) + ' Ready guards and has ' + string(variables.ready) +
        ', so a reboot of ' + variables.node + ' could cost the quorum. Drain it again once more are Ready; `oc etcd status` says which members are away'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: etcd-guard-drain
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  policyName: etcd-guard-drain
  validationActions: [Deny]
  paramRef:
    namespace: openshift-etcd
    name: etcd-guard-pdb
    parameterNotFoundAction: Allow
