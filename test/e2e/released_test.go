//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/internal/shape"
	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

const releasedCommit = "86bce2beec99c8c1514eaa3135adeacd57b2c1e6"

// TestReleasedUpgrade goes from the last release to the present code, and back.
func TestReleasedUpgrade(t *testing.T) {
	t.Parallel()
	released, err := must(tools.NewCache(t.Output())).Released(t.Context(), releasedCommit)
	if err != nil {
		t.Fatal(err)
	}
	present := cmp.Or(os.Getenv("QUORATE_RELEASE"), filepath.Join(must(tools.Checkout()), "dist", "release"))
	c := install(t, lab.Options{Release: released})
	node := c.nodes()[0]
	restored := c.backUp(node)
	c.recovered()
	c.await("the backup's metrics", c.hasMetrics("openshift_etcd_operator_last_backup_success 1"))
	c.await("all work to end", func(context.Context) error {
		_, out, _ := c.plugin("diagnose", "-o", "json")
		return contains(out, `"findings": []`)
	})
	c.await("the install's override to show", c.condition("UnsupportedConfigOverridesUpgradeable", operatorv1.ConditionFalse))
	promised := fetch(c, c.surface)

	c.run("upgrade", func(c *cluster) { c.changeRelease(present) })
	c.run("same-surface", func(c *cluster) {
		c.await(fmt.Sprintf("the %d facts that the release showed", len(promised)), func(ctx context.Context) error {
			shown, err := c.surface(ctx)
			if lost := without(promised, shown...); err == nil && len(lost) > 0 {
				return fmt.Errorf("these are gone or changed:\n%s", strings.Join(lost, "\n"))
			}
			return err
		})
	})
	// The present programs restore the release's backup, and the operator in that backup is the release's.
	c.run("restore-its-backup", func(c *cluster) {
		c.sh(node, restore)
		c.recovered()
		c.retry(restored)
		c.must(c.StartUpgrade(c.ctx))
		c.runsRelease()
	})
	c.run("way-back", func(c *cluster) { c.changeRelease(released) })
}

// changeRelease demands that every member is restarted, and that this costs no member, quorum or write.
func (c *cluster) changeRelease(dir string) {
	c.t.Helper()
	image, revision := c.Release.OperatorImage, c.revision()
	c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Release: dir}))
	if c.Release.OperatorImage == image {
		c.fatalf("Both releases have the image %s.", image)
	}
	members, oneDown, steady, writes := c.sameMembers(), c.neverTwoDown(), c.always("Available, and not Degraded", c.calm), c.write()
	quorum := c.eachCondition("a quorum throughout", func(condition operatorv1.OperatorCondition) error {
		if condition.Type == "EtcdMembersAvailable" && condition.Status != operatorv1.ConditionTrue {
			return errors.New(describe(condition))
		}
		return nil
	})
	c.must(c.StartUpgrade(c.ctx))
	c.runsRelease()
	if c.revision() <= revision {
		c.fatalf("The members are still at revision %d.", revision)
	}
	quorum()
	oneDown()
	steady()
	c.retry(members)
	writes.noneLost()
}

// runsRelease waits until the lab's release is reported, and checks that it made the pod that the nodes run.
func (c *cluster) runsRelease() {
	c.t.Helper()
	c.await("version "+c.Release.Version+" to be reported", c.CheckUpgraded)
	c.recovered()
	for _, node := range c.nodes() {
		c.must(contains(string(c.readFile(node, manifest)), c.Release.OperatorImage, c.Release.EtcdImage))
	}
}

var (
	// Counters are left out: a new operator has none until it has done something.
	ownGauge   = regexp.MustCompile(`(?m)^# TYPE (openshift_etcd_operator|quorate)_\w+ gauge$`)
	httpStatus = regexp.MustCompile(`answered (\d+)`)
)

// surface lists what scripts can see of a settled cluster, apart from values that vary.
func (c *cluster) surface(ctx context.Context) (facts []string, err error) {
	const agentPort, metricsPort = 9980, 9979
	etcd, err := c.Etcd(ctx)
	if err != nil {
		return nil, err
	}
	for _, condition := range etcd.Status.Conditions {
		facts = append(facts, fmt.Sprintf("condition %s is %s, for the reason %q", condition.Type, condition.Status, condition.Reason))
	}

	address, client := c.address(c.nodes()[0]), c.clientCredentials()
	ofOperator, operatorErr := c.OperatorPage(ctx, "/metrics")
	ofMember, memberErr := c.get(ctx, c.metricsCredentials(), address, metricsPort, "/metrics")
	report, reportErr := c.get(ctx, client, address, agentPort, "/status?links")
	_, status, _ := c.plugin("status", "-o", "json")
	_, preview, _ := c.plugin("replace-member", c.nodes()[0], "--dry-run", "-o", "json")
	err = errors.Join(operatorErr, memberErr, reportErr)
	facts = append(facts, ownGauge.FindAllString(ofOperator+ofMember, -1)...)
	for name, text := range map[string]string{"GET /status ": report, "oc etcd status ": status, "oc etcd replace-member ": preview} {
		paths, shapeErr := shape.Of(name, []byte(text))
		facts, err = append(facts, paths...), errors.Join(err, shapeErr)
	}

	for _, path := range []string{"/readyz", "/healthz", "/status", "/log", "/epoch"} {
		answer := "200"
		if _, refusal := c.get(ctx, credentials{roots: client.roots}, address, agentPort, path); refusal != nil {
			match := httpStatus.FindStringSubmatch(refusal.Error())
			if match == nil {
				return nil, refusal
			}
			answer = match[1]
		}
		facts = append(facts, fmt.Sprintf("GET %s without a certificate answers %s", path, answer))
	}
	return slices.Compact(slices.Sorted(slices.Values(facts))), err
}
