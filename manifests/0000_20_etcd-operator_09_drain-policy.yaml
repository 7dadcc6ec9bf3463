# Kubernetes evicts a Pending guard unasked, and cannot refuse for an absent one. So the budget's
# rule for an unready guard is applied to every eviction of a guard, and to the cordon before it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: etcd-guard-drain
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  # A fault in this policy must not block changes to Nodes, or evictions.
  failurePolicy: Ignore
  paramKind:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [UPDATE]
        resources: [nodes]
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods/eviction]
  matchConditions:
    - name: drains-the-control-plane
      expression: >-
        request.resource.resource == 'pods'
        ? request.namespace == 'openshift-etcd' && request.name.startsWith('etcd-guard-')
        : object.spec.?unschedulable.orValue(false) && !oldObject.spec.?unschedulable.orValue(false) &&
        oldObject.metadata.?labels.orValue({}).exists(label, label in ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/arbiter'])
  variables:
    - name: cordon
      expression: request.resource.resource == 'nodes'
    - name: node
      expression: "variables.cordon ? request.name : request.name.substring(size('etcd-guard-'))"
    - name: ready
      expression: params.status.?currentHealthy.orValue(0)
    - name: needed
      expression: params.status.?desiredHealthy.orValue(0)
    - name: idle
      expression: variables.node in params.metadata.?annotations[?'quorate.io/idle-nodes'].orValue('').split(' ')
    # Only in the cordon's own request, so that a forgotten annotation allows nothing.
    - name: forced
      expression: >-
        variables.cordon && !(object.metadata.?annotations[?'quorate.io/force-cordon'].orValue('')
        in ['', oldObject.metadata.?annotations[?'quorate.io/force-cordon'].orValue('')])
  validations:
    - expression: variables.ready >= variables.needed || variables.idle || variables.forced
      reason: Forbidden
      messageExpression: >-
        'etcd\'s disruption budget needs ' + string(variables.needed) + ' Ready guards and has ' + string(variables.ready) +
        ', so a reboot of ' + variables.node + ' could cost the quorum. Do not reboot it; `oc etcd status` says which members are away' +
        (variables.cordon ? '. To cordon it all the same, set spec.unschedulable and a new value of the annotation quorate.io/force-cordon in one patch' : '')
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
