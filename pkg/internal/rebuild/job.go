package rebuild

import (
	"context"
	"errors"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/staging"
)

// Source is where a job's data comes from.
type Source interface {
	// Describe changes nothing, and does not open a database that etcd may have locked.
	// It is called for each plan, and knows more after Write.
	Describe(context.Context) (Origin, error)
	// Write makes the database ready to be read, in scratch space.
	Write(context.Context) error
	// Build stages all that is to be put in place.
	Build(context.Context, Planned, *Staged) error
}

// Site is the node's surroundings: its kubelet, and the old members.
type Site interface {
	// Survey looks at this node's member, and at the given addresses.
	Survey(context.Context, []netip.Addr) Survey
	// Hold stops the peers for a while where their agents can, and reads their logs again.
	Hold(context.Context, []Peer) []Peer
	Release(context.Context, []Peer)
	// Order returns the peers that have confirmed that they stopped for a restore.
	Order(context.Context, []Peer, cluster.Restore) []Peer
	// AwaitStop waits for this node's member to end, and AwaitPod for the kubelet to begin on the new one.
	AwaitStop(context.Context) error
	AwaitPod(context.Context)
}

// Staged is all that Commit puts in place.
type Staged struct {
	// Restore and Data, the new data directory, are set if the job founds a cluster.
	Restore cluster.Restore
	Data    string
	// Files go before the data, and Start after it.
	Files, Start staging.Set
	// Seal, if set, finishes the staging once the member has stopped.
	Seal func(context.Context) error
}

// Job is one run of the pipeline.
type Job struct {
	Goal   Goal
	Source Source
	Disk   files.Disk
	// Host and Site are nil for Export.
	Host *host.Host
	Site Site

	Force bool
	// DryRun ends after Plan, and Drill after Stage.
	DryRun, Drill bool
	// Say tells the admin, and returns an error for a Question that is answered no.
	Say func(Note) error

	said []Note
}

// Run returns the plan that it went by.
func (j *Job) Run(ctx context.Context) (p Planned, err error) {
	f, err := j.gather(ctx, nil)
	if err != nil {
		return p, err
	}
	for _, need := range f.Origin.Needs {
		f.Free = append(f.Free, fact.From(j.Disk.Free(need.Dir)))
	}
	if p, err = j.plan(f); err != nil || p.Needless {
		return p, err
	}
	if j.DryRun {
		if j.Goal == Regain {
			err = j.say(p.Logs.Note(f.Origin.Log))
		}
		return p, err
	}
	stop := Stopping{Host: j.Host, Site: j.Site}
	staged := &Staged{Files: staging.Set{Disk: j.Disk}, Start: staging.Set{Disk: j.Disk}}
	defer func() { err = errors.Join(err, stop.End(), staged.Files.Discard(), staged.Start.Discard()) }()
	if err := j.stage(ctx, &stop, f.Survey, staged); err != nil || j.Drill {
		return p, err
	}
	return p, j.commit(ctx, &stop, p, staged)
}

// gather reads the facts afresh, but for a survey that is given.
func (j *Job) gather(ctx context.Context, survey *Survey) (f Facts, err error) {
	f.Force = j.Force
	if f.Origin, err = j.Source.Describe(ctx); err != nil || j.Host == nil {
		return f, err
	}
	f.State = j.Host.Load()
	f.Twins = fact.From(j.Host.Kernel.Twins())
	if survey != nil {
		f.Survey = *survey
		return f, nil
	}
	var others []netip.Addr
	if j.Goal.founds() {
		others = f.oldAddresses()
	}
	f.Survey = j.Site.Survey(ctx, others)
	return f, nil
}

// oldAddresses lists every other node on which an old member may run.
func (f Facts) oldAddresses() []netip.Addr {
	a := f.Assignment.Value
	addresses := slices.Concat(a.Peers, f.Fence.Value.Untold)
	for _, m := range f.Origin.Members {
		if m.ID != f.Origin.Log.Member || m.ID == 0 {
			addresses = append(addresses, m.Address)
		}
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	return cluster.Filter(slices.Compact(addresses), func(address netip.Addr) bool { return address.IsValid() && address != a.Address })
}

// plan tells the admin what is new.
func (j *Job) plan(f Facts) (Planned, error) {
	p, err := Plan(f, j.Goal)
	for _, note := range p.Notes {
		if err != nil && note.Level == Question {
			continue
		}
		if err := j.say(note); err != nil {
			return p, err
		}
	}
	return p, err
}

func (j *Job) say(note Note) error {
	if slices.Contains(j.said, note) {
		return nil
	}
	j.said = append(j.said, note)
	return j.Say(note)
}

// stage writes only in scratch space and beside the files' places.
func (j *Job) stage(ctx context.Context, stop *Stopping, survey Survey, staged *Staged) error {
	if j.Host != nil {
		// The two sets must not each bring this folder.
		if err := errors.Join(staging.Sweep(j.Disk, j.Host.Root.Kubernetes()), files.MakeDir(j.Disk, j.Host.Root.Manifests())); err != nil {
			return err
		}
	}
	// These read the member's own files, which must then stay as they are.
	if j.Goal == Regain || j.Goal == Certify {
		if err := stop.Hold(ctx); err != nil {
			return err
		}
	}
	if err := j.Source.Write(ctx); err != nil {
		return err
	}
	f, err := j.gather(ctx, &survey)
	if err != nil {
		return err
	}
	p, err := j.plan(f)
	if err != nil {
		return err
	}
	return errors.Join(j.Source.Build(ctx, p, staged), ctx.Err())
}
