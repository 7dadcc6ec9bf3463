// Package endpoints tells the API server operators where etcd is.
//
// Reads: the member list.
// Writes: the ConfigMap etcd-endpoints.
// Promise: it lists voters only, and is never emptied.
package endpoints

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// New makes the endpoints controller.
func New(env control.Env) factory.Controller {
	return control.New(env, control.Spec{Name: "EtcdEndpoints", Sync: func(ctx context.Context, state observe.State) ([]control.Condition, error) {
		voters, bootstrap := List(state.View)
		if !state.Listed || len(voters) == 0 && bootstrap == "" {
			return nil, nil
		}
		changed, err := env.PutConfigMap(ctx, names.Endpoints, voters, control.Annotations{names.BootstrapAddressAnnotation: bootstrap})
		if changed {
			env.Recorder.Eventf("EndpointsChanged", "etcd's endpoints are now %v", voters)
		}
		return nil, err
	}})
}

// List maps each voter's ID to its bare address, and gives the bootstrap member's apart.
func List(v cluster.View) (voters map[string]string, bootstrap string) {
	voters = map[string]string{}
	for _, m := range v.Voters() {
		switch {
		case !m.Address.IsValid():
		case m.Bootstrap:
			bootstrap = m.Address.String()
		default:
			voters[m.ID.String()] = m.Address.String()
		}
	}
	return voters, bootstrap
}
