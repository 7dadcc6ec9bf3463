package quorumguard_test

import (
	"os"
	"strings"
	"testing"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/cel/environment"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/names"
)

// drainPolicy compiles the shipped policy with the API server's own compiler.
func drainPolicy(t *testing.T) (registrationv1.ValidatingAdmissionPolicySpec, validating.Validator) {
	text, err := os.ReadFile("../../../manifests/0000_20_etcd-operator_09_drain-policy.yaml")
	if err != nil {
		t.Fatal(err)
	}
	first, _, _ := strings.Cut(string(text), "\n---\n")
	var policy registrationv1.ValidatingAdmissionPolicy
	if err := yaml.UnmarshalStrict([]byte(first), &policy); err != nil {
		t.Fatal(err)
	}
	compiler, err := cel.NewCompositedCompiler(environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()))
	if err != nil {
		t.Fatal(err)
	}
	declared := cel.OptionalVariableDeclarations{HasParams: true}
	for _, v := range policy.Spec.Variables {
		if result := compiler.CompileAndStoreVariable(&validating.Variable{Name: v.Name, Expression: v.Expression}, declared, environment.NewExpressions); result.Error != nil {
			t.Fatalf("%s: %v", v.Name, result.Error)
		}
	}
	compile := func(expressions ...cel.ExpressionAccessor) cel.ConditionEvaluator {
		compiled := compiler.CompileCondition(expressions, declared, environment.NewExpressions)
		if errs := compiled.CompilationErrors(); len(errs) > 0 {
			t.Fatal(errs)
		}
		return compiled
	}
	// The shipped policy ignores its own faults, which would hide them here.
	fail, rule := registrationv1.Fail, policy.Spec.Validations[0]
	matcher := matchconditions.NewMatcher(compile((*matchconditions.MatchCondition)(&policy.Spec.MatchConditions[0])), &fail, "policy", "validate", policy.Name)
	return policy.Spec, validating.NewValidator(compile(&validating.ValidationCondition{Expression: rule.Expression}), matcher, compile(),
		compile(&validating.MessageExpressionCondition{MessageExpression: rule.MessageExpression}), &fail)
}

func TestRefusedCordon(t *testing.T) {
	spec, validator := drainPolicy(t)
	for _, rule := range spec.MatchConstraints.ResourceRules {
		if resources := strings.Join(rule.Resources, " "); resources != "pods/eviction" {
			t.Errorf("the policy can refuse a change of %s", resources)
		}
	}
	const own = "openshift-etcd/etcd-guard-a"
	for name, tc := range map[string]struct {
		pod                   string
		ready                 int32
		idle, census, refused string
	}{
		"enough are Ready":          {pod: own, ready: 2},
		"its guard runs":            {pod: own, ready: 1, census: "1/3 a c"},
		"its guard does not":        {pod: own, ready: 1, census: "1/3 b c", refused: "a"},
		"no census":                 {pod: own, ready: 1, refused: "a"},
		"a guard has finished":      {pod: own, census: "1/3 a c", refused: "a"},
		"a guard has been replaced": {pod: own, ready: 1, census: "1/2 a c", refused: "a"},
		"its member is down":        {pod: own, ready: 1, idle: "a b"},
		"the API server's guard":    {pod: "openshift-kube-apiserver/kube-apiserver-guard-a", ready: 1, refused: "a"},
		"the scheduler's guard":     {pod: "openshift-kube-scheduler/openshift-kube-scheduler-guard-guard-a", ready: 1, idle: "a", refused: "guard-a"},
		"beside a guard that runs":  {pod: "openshift-kube-controller-manager/kube-controller-manager-guard-a", ready: 1, census: "1/3 a"},
		"any other pod":             {pod: "openshift-etcd/installer-a"},
		"a namesake elsewhere":      {pod: "default/etcd-guard-a"},
	} {
		budget := &policyv1.PodDisruptionBudget{Status: policyv1.PodDisruptionBudgetStatus{CurrentHealthy: tc.ready, DesiredHealthy: 2, ExpectedPods: 3}}
		for key, value := range map[string]string{names.IdleNodesAnnotation: tc.idle, names.RunningGuardsAnnotation: tc.census} {
			if value != "" {
				metav1.SetMetaDataAnnotation(&budget.ObjectMeta, key, value)
			}
		}
		namespace, pod, _ := strings.Cut(tc.pod, "/")
		eviction, kind, pods := &policyv1.Eviction{}, policyv1.SchemeGroupVersion.WithKind("Eviction"), corev1.SchemeGroupVersion.WithResource("pods")
		request := &admission.VersionedAttributes{
			Attributes:      admission.NewAttributesRecord(eviction, nil, kind, namespace, pod, pods, "eviction", admission.Create, nil, false, &user.DefaultInfo{}),
			VersionedObject: eviction, VersionedKind: kind,
		}
		var got string
		for _, decision := range validator.Validate(t.Context(), pods, request, budget, nil, celconfig.RuntimeCELCostBudget, nil).Decisions {
			if decision.Action == validating.ActionDeny {
				got = decision.Message
			}
		}
		if (got == "") != (tc.refused == "") || got != "" && !strings.Contains(got, "a reboot of "+tc.refused+" could") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
