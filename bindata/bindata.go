// Package bindata holds the fixed objects that render and the operator apply.
package bindata

import "embed"

//go:embed etcd
var files embed.FS

// The assets.
const (
	Namespace      = "etcd/namespace.yaml"
	Service        = "etcd/service.yaml"
	ServiceAccount = "etcd/serviceaccount.yaml"
)

// Asset reads one.
func Asset(name string) ([]byte, error) { return files.ReadFile(name) }
