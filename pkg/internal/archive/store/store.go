// Package store keeps named files off the node: in a bucket of S3 or its kin, or in a mounted folder.
// A fault of the store is a reason.Reason, in words that stay the same from try to try.
package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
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

// Address is s3://bucket/prefix?endpoint=URL&region=NAME, or file:///path.
type Address struct{ bucket, path, endpoint, region string }

const forms = "give s3://bucket/prefix?endpoint=https://host, or file:///path"

// ParseAddress never quotes its input, which may hold a password.
func ParseAddress(text string) (a Address, err error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || len(text) > 1024 {
		return a, errors.New("the store's address is no URL of up to 1,024 characters; " + forms)
	}
	query, err := url.ParseQuery(u.RawQuery)
	switch {
	case u.User != nil:
		return a, errors.New("the store's address holds credentials; give them in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	case err != nil || u.Fragment != "":
		return a, errors.New("the store's address has a # or ; or a stray %; write those as %23, %3B and %25")
	case u.Scheme == "file" && u.Host == "" && len(query) == 0 && path.IsAbs(u.Path) && path.Clean(u.Path) != "/":
		return Address{path: path.Clean(u.Path)}, nil
	case u.Scheme != "s3" || u.Host == "":
		return a, errors.New("that is no address of a store; " + forms)
	}
	a = Address{bucket: u.Host, path: strings.TrimPrefix(path.Clean("/"+u.Path), "/")}
	for name, values := range query {
		switch value := values[len(values)-1]; strings.ToLower(name) {
		case "endpoint":
			if a.endpoint, err = parseEndpoint(value); err != nil {
				return Address{}, err
			}
		case "region":
			a.region = strings.ToLower(value)
		default:
			return Address{}, fmt.Errorf("the store's address has the option %.40q; there are only endpoint and region", name)
		}
	}
	return a, nil
}

func parseEndpoint(text string) (string, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return "", errors.New("the endpoint must be like https://host:port, with no path or credentials")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host), nil
}

// Folder is the path of a mounted folder, and empty for a bucket.
func (a Address) Folder() string {
	if a.bucket != "" {
		return ""
	}
	return a.path
}

func (a Address) String() string {
	if a == (Address{}) {
		return ""
	} else if a.bucket == "" {
		return (&url.URL{Scheme: "file", Path: a.path}).String()
	}
	var options []string
	if a.endpoint != "" {
		options = append(options, "endpoint="+a.endpoint)
	}
	if a.region != "" {
		options = append(options, "region="+url.QueryEscape(a.region))
	}
	return (&url.URL{Scheme: "s3", Host: a.bucket, Path: a.path, RawQuery: strings.Join(options, "&")}).String()
}

// MarshalText is for the settings and the kit.
func (a Address) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (a *Address) UnmarshalText(text []byte) (err error) {
	if *a = (Address{}); len(text) > 0 {
		*a, err = ParseAddress(string(text))
	}
	return err
}
