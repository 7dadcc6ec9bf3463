# A drain that finds no running guard on a node has nothing to evict, and passes. So the
# budget's rule for an unready guard is applied to the cordon too, which every drain starts with.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: etcd-guard-cordon
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  # A fault in this policy must not block changes to Nodes.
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
  matchConditions:
    - name: cordon
      expression: object.spec.?unschedulable.orValue(false) && !oldObject.spec.?unschedulable.orValue(false)
    - name: control-plane
      expression: >-
        oldObject.metadata.?labels.orValue({}).exists(label, label in ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/arbiter'])
  variables:
    - name: ready
      expression: params.status.?currentHealthy.orValue(0)
    - name: needed
      expression: params.status.?desiredHealthy.orValue(0)
    - name: idle
      expression: object.metadata.name in params.metadata.?annotations[?'quorate.io/idle-nodes'].orValue('').split(' ')
    # Only in the cordon's own request, so that a forgotten annotation allows nothing.
    - name: forced
      expression: >-
        !(object.metadata.?annotations[?'quorate.io/force-cordon'].orValue('')
        in ['', oldObject.metadata.?annotations[?'quorate.io/force-cordon'].orValue('')])
  validations:
    - expression: variables.ready >= variables.needed || variables.idle || variables.forced
      reason: Forbidden
      messageExpression: >-
        'etcd\'s disruption budget needs ' + string(variables.needed) + ' Ready guards and has ' + string(variables.ready) +
        ', so a reboot of ' + object.metadata.name + ' could cost the quorum. `oc etcd status` says which members are away. ' +
        'To cordon it all the same, set spec.unschedulable and a new value of the annotation quorate.io/force-cordon in one patch'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: etcd-guard-cordon
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  policyName: etcd-guard-cordon
  validationActions: [Deny]
  paramRef:
    namespace: openshift-etcd
    name: etcd-guard-pdb
    parameterNotFoundAction: Allow
