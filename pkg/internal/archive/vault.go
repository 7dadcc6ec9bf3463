package archive

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	"golang.org/x/net/http/httpproxy"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Vault is one cluster's part of a store. All that goes through it is encrypted, and it sees no other cluster's files.
type Vault struct {
	Store store.Store
	Kit   Kit
}

// OpenKit goes by the machine's own proxy settings. See Kit.Amended for the address.
func OpenKit(path, address string) (*Vault, error) {
	k, err := ReadKit(path)
	if err == nil {
		k, err = k.Amended(address)
	}
	if err != nil {
		return nil, err
	}
	s, err := store.Open(k.Store, store.Route{Proxy: httpproxy.FromEnvironment().ProxyFunc()})
	return &Vault{s, k}, err
}

// Vault goes by the cluster's proxy. Root is where a container sees the node's files.
func (s Settings) Vault(root string) (*Vault, error) {
	proxy := httpproxy.Config{HTTPProxy: string(s.Proxy.HTTP), HTTPSProxy: string(s.Proxy.HTTPS), NoProxy: s.Proxy.NoProxy}
	opened, err := store.Open(s.Store, store.Route{Root: root, Proxy: proxy.ProxyFunc()})
	return &Vault{opened, s.Kit}, err
}

func (v *Vault) path(name string) string { return path.Join(v.Kit.Cluster.String(), name) }

// List gives the objects of all timelines.
func (v *Vault) List(ctx context.Context) (c catalog.Catalog, err error) {
	sizes, err := v.Store.List(ctx, v.path(""))
	for name, size := range sizes {
		if o, ours := catalog.Parse(name, size); ours {
			c = append(c, o)
		}
	}
	return catalog.Join(c), err
}

// Listing lists a store that must hold something.
func (v *Vault) Listing(ctx context.Context) (catalog.Catalog, error) {
	c, err := v.List(ctx)
	if err == nil && len(c) == 0 {
		err = fmt.Errorf("%s holds no archive of cluster %s. Either the kit is another cluster's or store's, or no base has been uploaded yet",
			v.Kit.Store.Address, v.Kit.Cluster)
	}
	return c, err
}

// Put stores an object of a size, and returns it as a listing will show it.
func (v *Vault) Put(ctx context.Context, o catalog.Object, content io.Reader) (catalog.Object, error) {
	o.Size, o.Local = seal.Size(o.Size), false
	return o, v.put(ctx, o.Name(), content, o.Size)
}

func (v *Vault) put(ctx context.Context, name string, content io.Reader, sealedSize int64) error {
	sealed, err := v.Kit.Key.Seal(v.path(name), content)
	if err != nil {
		return err
	}
	return v.Store.Put(ctx, v.path(name), sealed, sealedSize)
}

// Open reads an object.
func (v *Vault) Open(ctx context.Context, o catalog.Object) (io.ReadCloser, error) {
	return v.open(ctx, o.Name())
}

func (v *Vault) open(ctx context.Context, name string) (io.ReadCloser, error) {
	sealed, err := v.Store.Get(ctx, v.path(name))
	if err != nil {
		return nil, err
	}
	plain, err := v.Kit.Key.Open(v.path(name), sealed)
	if err != nil {
		return nil, errors.Join(err, sealed.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{plain, sealed}, nil
}

// Verify reads an object whole.
func (v *Vault) Verify(ctx context.Context, o catalog.Object) error {
	return Copy(ctx, v, o, io.Discard)
}

// Delete removes an object.
func (v *Vault) Delete(ctx context.Context, o catalog.Object) error {
	return v.Store.Delete(ctx, v.path(o.Name()))
}

// Outage reports whether an error is the store's, and so says nothing of an object.
func Outage(err error) bool { return errors.As(err, new(reason.Reason)) }

// Opener reads objects.
type Opener interface {
	Open(context.Context, catalog.Object) (io.ReadCloser, error)
}

// Copy writes an object's content.
func Copy(ctx context.Context, from Opener, o catalog.Object, to io.Writer) error {
	content, err := from.Open(ctx, o)
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	_, err = io.Copy(to, content)
	return err
}

// Load reads an object that is a document.
func Load[T any](ctx context.Context, from Opener, o catalog.Object) (value T, err error) {
	var text bytes.Buffer
	if err := Copy(ctx, from, o, &text); err != nil {
		return value, fmt.Errorf("%s: %w", o.Name(), err)
	}
	return doc.Of[T]().Decode(text.Bytes())
}

// Origin is where a timeline left its parent. A restore writes it to etcd under OriginKey, and the archiver to the store.
type Origin struct {
	Epoch    cluster.Epoch `json:"epoch"`
	Parent   cluster.Epoch `json:"parent"`
	Revision int64         `json:"revision"`
}

// OriginKey is beside the key of the restore itself.
const OriginKey = "/quorate.io/origin"
