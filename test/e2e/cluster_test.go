//go:build e2e

// Package e2e judges the operator from outside, on real control planes in the lab.
//
// Each top-level test has a lab of its own. Its cases share that cluster and
// leave it settled, so most of them can be selected with -run. With -short,
// the long holds of the field cases last 30 s.
package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

const (
	// patience bounds each wait. It is no speed target.
	patience = 4 * time.Minute
	// bootPatience adds up what is not ours. A kubelet that boots beside an API server with no etcd starts
	// static pods two minutes late, and gRPC may then take 144 s to dial etcd again.
	bootPatience = 6 * time.Minute
	// singlePatience covers two swaps of the only member's pod, and that dial. Each swap takes 80 s or
	// more, since the kubelet first waits for the API server to delete the mirror pod.
	singlePatience = 8 * time.Minute
	// glance is long enough for the operator to do something that it should not.
	glance = 15 * time.Second
)

// cluster is a lab whose failures end one test.
type cluster struct {
	*lab.Lab
	t   *testing.T
	ctx context.Context
}

// check returns nil, or says what is not so.
type check = func(context.Context) error

// install gives the test a settled cluster, which takes "down" to mean 5 s.
func install(t *testing.T, opts lab.Options) *cluster {
	t.Helper()
	c := &cluster{labtest.Up(t, opts), t, t.Context()}
	c.knobs(`{"grace":{"down":"5s"}}`)
	return c
}

// bootstrap gives the test a bootstrap member and an API server, and no more.
func bootstrap(t *testing.T, opts lab.Options) *cluster {
	t.Helper()
	c := &cluster{labtest.Create(t, opts), t, t.Context()}
	c.must(c.Bootstrap(c.ctx))
	return c
}

// run runs a case. A failed one leaves the cluster unfit to judge the rest.
func (c *cluster) run(name string, scenario func(*cluster)) {
	c.t.Helper()
	if !c.t.Run(name, func(t *testing.T) { scenario(&cluster{c.Lab, t, t.Context()}) }) {
		c.t.Fatalf("The cases after %s did not run.", name)
	}
}

// hold shortens a field case's long wait under -short.
func hold(full time.Duration) time.Duration {
	if testing.Short() {
		return min(full, 30*time.Second)
	}
	return full
}

func (c *cluster) must(err error) {
	c.t.Helper()
	if err != nil {
		c.fatalf("%v", err)
	}
}

func (c *cluster) fatalf(format string, args ...any) {
	c.t.Helper()
	c.t.Fatalf("%s\n%s", fmt.Sprintf(format, args...), c.explain())
}

// await waits for a check to pass, and logs how long that took.
func (c *cluster) await(what string, passes check) {
	c.t.Helper()
	limit := patience
	if c.Options.Topology == lab.Single {
		limit = singlePatience
	}
	c.awaitFor(limit, what, passes)
}

func (c *cluster) awaitFor(limit time.Duration, what string, passes check) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, limit)
	defer cancel()
	start := time.Now()
	if err := lab.Eventually(ctx, passes); err != nil {
		c.fatalf("Waiting for %s: %v", what, err)
	}
	c.t.Logf("%s %5.1fs for %s", time.Now().Format(time.TimeOnly), time.Since(start).Seconds(), what)
}

// keep demands that a check passes throughout a period.
func (c *cluster) keep(period time.Duration, what string, passes check) {
	c.t.Helper()
	if err := lab.Consistently(c.ctx, period, passes); err != nil {
		c.fatalf("Expected %s: %v", what, err)
	}
}

// retry carries a call through an election or a change of API server.
func (c *cluster) retry(call check) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, patience/2)
	defer cancel()
	c.must(lab.Eventually(ctx, call))
}

// fetch is retry for a call with a result.
func fetch[T any](c *cluster, call func(context.Context) (T, error)) (value T) {
	c.t.Helper()
	c.retry(func(ctx context.Context) (err error) {
		value, err = call(ctx)
		return err
	})
	return value
}

// settle waits until exactly these nodes, by default all with power, are settled voters.
func (c *cluster) settle(voters ...string) {
	c.t.Helper()
	c.await("the cluster to settle", func(ctx context.Context) error { return c.CheckSettled(ctx, voters...) })
}

// all passes if each check does.
func all(checks ...check) check {
	return func(ctx context.Context) error {
		for _, passes := range checks {
			if err := passes(ctx); err != nil {
				return err
			}
		}
		return nil
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// onMasters gives the test a settled cluster with an API server on each master, and the operator's own timings.
func onMasters(t *testing.T, opts lab.Options) *cluster {
	t.Helper()
	opts.APIServers = lab.APIServersOnMasters
	return &cluster{labtest.Up(t, opts), t, t.Context()}
}

// soon is await for what takes no pod swap, boot or election.
func (c *cluster) soon(what string, passes check) {
	c.t.Helper()
	c.awaitFor(90*time.Second, what, passes)
}
