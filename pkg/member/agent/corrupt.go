package agent

import (
	"context"
	"log"
	"slices"
	"syscall"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/settings"
)

const corruptFault = "etcd found its data to differ from the majority's"

// quarantine stops a member that etcd has singled out as corrupt, and then
// disarms its alarm. That alarm blocks every write, the operator's too, so this
// has to happen here. The operator then rebuilds the member as any damaged one.
func (a *agent) quarantine(ctx context.Context, assignment disk.Assignment, status etcdclient.Status) error {
	dir := datadir.Dir(a.root.Data())
	if fault, _ := dir.Condemned().Read(); fault != corruptFault {
		if !status.Alarmed || assignment.Paused.Has(cluster.PauseData) {
			return nil
		}
		accused, err := etcdclient.Via{Pool: &a.pool, Address: settings.Loopback}.Corrupt(ctx)
		if err != nil || !slices.Contains(accused, status.Member) {
			return err
		}
		list, err := a.pool.List(ctx, assignment.Peers, assignment.ClusterID)
		if err != nil || !expendable(list.Members, accused, a.pool.Silent(ctx, list, status.Member)) {
			return err
		}
		log.Print("stopping etcd: " + corruptFault)
		if err := dir.Condemned().Write(corruptFault); err != nil {
			return err
		}
	}
	launch, running := a.running()
	if running {
		return syscall.Kill(launch.PID, syscall.SIGTERM)
	}
	if launch.Member == 0 || launch.Member == a.disarmed {
		return nil
	}
	list, err := a.pool.List(ctx, assignment.Peers, assignment.ClusterID)
	if err == nil {
		err = etcdclient.Via{Pool: &a.pool, Address: list.Via}.DisarmCorrupt(ctx, launch.Member)
	}
	if err == nil {
		a.disarmed = launch.Member
	}
	return err
}

// expendable reports whether a quorum that is above suspicion serves without the accused.
func expendable(members []cluster.Member, accused []cluster.ID, silent []cluster.Member) bool {
	voters := cluster.View{Members: members}.Voters()
	sound := cluster.Filter(voters, func(m cluster.Member) bool { return !slices.Contains(accused, m.ID) && !slices.Contains(silent, m) })
	return !slices.Contains(accused, 0) && len(sound) >= cluster.Quorum(len(voters))
}
