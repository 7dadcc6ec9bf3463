package tools

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

// shippedEtcd lists the etcd of OpenShift 4.20, and that of 4.21 and 4.22.
var shippedEtcd = []string{"3.5.26", "3.6.5"}

// standInEtcd gets the fork's timeout too. It is for where the module proxy lacks
// 3.5.26, and is likewise below the patch that upstream asks for before 3.6.
const standInEtcd = "3.5.30"

// requestAllowance matches ReqTimeout up to the 5 s that it adds to two election timeouts.
var requestAllowance = regexp.MustCompile(`(\) ReqTimeout\(\) time\.Duration \{[^}]*return )5\s*\*\s*time\.Second`)

const allowanceSource = `package config

import (
	"os"
	"strconv"
	"time"
)

var hardwareDelay = func() time.Duration {
	const name = "OPENSHIFT_ETCD_HARDWARE_DELAY_TIMEOUT"
	text := os.Getenv(name)
	if text == "" {
		return 25 * time.Second
	}
	if seconds, err := strconv.Atoi(text); err == nil {
		return time.Duration(seconds) * time.Second
	}
	delay, err := time.ParseDuration(text)
	if err != nil {
		panic(name + ": " + err.Error())
	}
	return delay
}()
`

// forkEtcd gives a scratch module its own copy of etcd, with OpenShift's request
// timeout. An overlay cannot do that, as Go takes none for the module cache.
func forkEtcd(ctx context.Context, module string) error {
	if _, err := Go(ctx, module, "mod", "vendor"); err != nil {
		return err
	}
	return lengthenRequests(filepath.Join(module, "vendor", etcdCommands["etcd"], "config"))
}

func lengthenRequests(configPackage string) error {
	path := filepath.Join(configPackage, "config.go")
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !requestAllowance.Match(source) {
		return errors.New(path + " has no request timeout of 5 s to lengthen")
	}
	return errors.Join(
		os.WriteFile(path, requestAllowance.ReplaceAll(source, []byte("${1}hardwareDelay")), 0o644),
		os.WriteFile(filepath.Join(configPackage, "hardwaredelay.go"), []byte(allowanceSource), 0o644),
	)
}
