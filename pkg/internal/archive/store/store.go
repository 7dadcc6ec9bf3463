// Package store keeps named files off the node: in a bucket of S3 or its kin, or in a mounted folder.
// A fault of the store is a reason.Reason, in words that stay the same from try to try.
package store

import (
	"context"
	"io"
	"net/url"
	"strings"
)

// Store holds files below one address. Names are separated by slashes. Nothing relies on conditional writes.
type Store interface {
	// Put shows the file only once it is whole.
	Put(ctx context.Context, name string, content io.Reader, size int64) error
	// Get fails with fs.ErrNotExist for a file that is not there.
	Get(ctx context.Context, name string) (io.ReadCloser, error)
	// List gives the size of each file below a folder, by its name within that.
	List(ctx context.Context, folder string) (map[string]int64, error)
	Delete(ctx context.Context, name string) error
	// Claim makes a top folder. Put does not, so that a share which is not mounted is never written past.
	Claim(ctx context.Context, folder string) error
}

// Access is all that it takes to reach a store.
type Access struct {
	Address      Address `json:"url"`
	AccessKey    Secret  `json:"accessKey,omitempty"`
	SecretKey    Secret  `json:"secretKey,omitempty"`
	SessionToken Secret  `json:"sessionToken,omitempty"`
	// Region is used if the address names none.
	Region string `json:"region,omitempty"`
	// CA holds certificates in PEM that are trusted besides the system's.
	CA string `json:"ca,omitempty"`
}

// Secret is text that is never printed.
type Secret string

func (Secret) String() string { return "(secret)" }

// WithEnvironment takes the credentials from the usual variables, if those are set.
func (a Access) WithEnvironment(variable func(string) string) Access {
	get := func(name string) Secret { return Secret(strings.TrimSpace(variable(name))) }
	if key, secret := get("AWS_ACCESS_KEY_ID"), get("AWS_SECRET_ACCESS_KEY"); key != "" && secret != "" {
		a.AccessKey, a.SecretKey, a.SessionToken = key, secret, get("AWS_SESSION_TOKEN")
	}
	return a
}

// Route is how this machine gets to stores.
type Route struct {
	// Root is where a container sees the host's files. It is empty on the host.
	Root string
	// Proxy, if set, chooses one for a request.
	Proxy func(*url.URL) (*url.URL, error)
}

// Open makes no call yet.
func Open(a Access, route Route) (Store, error) {
	if a.Address.Folder() != "" {
		return folder{route.Root, a.Address.Folder()}, nil
	}
	return openBucket(a, route)
}
