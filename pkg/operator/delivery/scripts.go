package delivery

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/courier"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// NewScripts makes the controller that publishes the recovery scripts, and reports the nodes that lack them.
func NewScripts(env control.Env) factory.Controller {
	return control.New(env, control.Spec{Name: "ScriptController", Sync: func(ctx context.Context, state observe.State) ([]control.Condition, error) {
		var faults []*cluster.Wait
		for _, n := range state.Nodes {
			if n.Report != nil && n.Report.ScriptFault != "" {
				faults = append(faults, cluster.Waitf("ScriptsMissing", "Node %s lacks the backup and restore scripts: %s", n.Name, n.Report.ScriptFault))
			}
		}
		_, err := env.PutConfigMap(ctx, names.Scripts, published(), nil)
		return []control.Condition{control.When("ScriptControllerDegraded", faults...)}, err
	}})
}

// published is the content of etcd-scripts. recert aborts without the key etcd.env.
func published() map[string]string {
	data := courier.Scripts()
	data["etcd.env"] = "# The scripts need no variables: they read this node's name and address from its files.\n"
	return data
}
