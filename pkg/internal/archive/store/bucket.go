package store

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

const (
	dialLimit = 5 * time.Second
	// silenceLimit bounds silence, not a transfer: a base takes as long as it takes.
	silenceLimit = 30 * time.Second
	// partBytes is held in memory, and allows 48 GiB in S3's 10,000 parts.
	partBytes = 5 << 20
)

type bucket struct {
	Address
	client *minio.Client
}

func openBucket(a Access, route Route) (Store, error) {
	// Without keys the library would go on anonymously. It is never given a chain of providers, which would dial a metadata address.
	if a.AccessKey == "" || a.SecretKey == "" {
		return nil, errors.New("a bucket needs credentials; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if a.CA != "" {
		// A system without CAs leaves only the given ones.
		system, _ := x509.SystemCertPool()
		config.RootCAs = cmp.Or(system, x509.NewCertPool())
		if !config.RootCAs.AppendCertsFromPEM([]byte(a.CA)) {
			return nil, errors.New("the store's CA bundle holds no certificate in PEM")
		}
	}
	transport := &http.Transport{TLSClientConfig: config, DisableCompression: true, IdleConnTimeout: silenceLimit / 2, DialContext: dial}
	if route.Proxy != nil {
		transport.Proxy = func(r *http.Request) (*url.URL, error) { return route.Proxy(r.URL) }
	}
	scheme, host, _ := strings.Cut(cmp.Or(a.Address.endpoint, "https://s3.amazonaws.com"), "://")
	client, err := minio.New(host, &minio.Options{
		Creds:  credentials.NewStaticV4(string(a.AccessKey), string(a.SecretKey), string(a.SessionToken)),
		Secure: scheme == "https", Region: cmp.Or(a.Address.region, a.Region), Transport: transport, MaxRetries: 2,
	})
	return bucket{a.Address, client}, err
}

func dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: dialLimit}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return impatient{conn}, nil
}

// impatient is a connection that ends after silence in both directions.
type impatient struct{ net.Conn }

func (c impatient) Read(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(silenceLimit))
	return c.Conn.Read(p)
}

func (c impatient) Write(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(silenceLimit))
	return c.Conn.Write(p)
}

func (b bucket) Put(ctx context.Context, name string, content io.Reader, size int64) error {
	_, err := b.client.PutObject(ctx, b.bucket, path.Join(b.path, name), content, size, minio.PutObjectOptions{PartSize: partBytes, NumThreads: 1})
	return b.explain(err)
}

func (b bucket) Get(ctx context.Context, name string) (io.ReadCloser, error) {
	content, _, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.bucket, path.Join(b.path, name), minio.GetObjectOptions{})
	return content, b.explain(err)
}

func (b bucket) List(ctx context.Context, folder string) (map[string]int64, error) {
	prefix, sizes := path.Join(b.path, folder)+"/", map[string]int64{}
	for object := range b.client.ListObjectsIter(ctx, b.bucket, minio.ListObjectsOptions{Prefix: prefix, Recursive: true}) {
		if object.Err != nil {
			return nil, b.explain(object.Err)
		}
		sizes[strings.TrimPrefix(object.Key, prefix)] = object.Size
	}
	// A listing that is cancelled just ends.
	return sizes, b.explain(ctx.Err())
}

func (b bucket) Delete(ctx context.Context, name string) error {
	return b.explain(b.client.RemoveObject(ctx, b.bucket, path.Join(b.path, name), minio.RemoveObjectOptions{}))
}

// Claim only looks: some stores would answer a write by making the bucket, also one whose name is mistyped.
func (b bucket) Claim(ctx context.Context, folder string) error {
	for object := range b.client.ListObjectsIter(ctx, b.bucket, minio.ListObjectsOptions{Prefix: path.Join(b.path, folder) + "/"}) {
		return b.explain(object.Err)
	}
	return b.explain(ctx.Err())
}

// explain goes by codes. The store's own words hold request IDs, and can hold a signature.
func (b bucket) explain(err error) error {
	var answer minio.ErrorResponse
	var network *net.OpError
	var untrusted *tls.CertificateVerificationError
	_ = errors.As(err, &answer)
	said := fmt.Sprintf("%d %.60s", answer.StatusCode, answer.Code)
	full := answer.StatusCode == http.StatusInsufficientStorage || strings.Contains(answer.Code, "Quota") || strings.Contains(answer.Code, "StorageFull")
	badToken := answer.Code == "ExpiredToken" || answer.Code == "InvalidToken"
	switch {
	case err == nil || errors.Is(err, context.Canceled):
		return err
	case answer.Code == minio.NoSuchKey:
		return fs.ErrNotExist
	case answer.Code == minio.NoSuchBucket:
		return health.StoreMissing.Saying("the bucket of %s does not exist; create it", b)
	case full:
		return health.StoreFull.Saying("the store %s is full (%s); give it more room", b, said)
	case answer.Code == "RequestTimeTooSkewed":
		return health.StoreFailed.Saying("the store %s and this machine disagree on the time; set their clocks right", b)
	case answer.StatusCode == http.StatusUnauthorized || answer.StatusCode == http.StatusForbidden || badToken:
		return health.StoreRefused.Saying("the store %s refuses our credentials (%s); they must be current, and allow list, read, write and delete", b, said)
	case answer.Code == "SlowDown" || answer.StatusCode == http.StatusTooManyRequests:
		return health.StoreSlow.Saying("the store %s is slow, and sheds requests (%s)", b, said)
	case answer.StatusCode > http.StatusNotImplemented:
		return health.StoreUnreachable.Saying("the store %s is down (%s)", b, said)
	case answer.StatusCode != 0:
		return health.StoreFailed.Saying("the store %s answers %s", b, said)
	case errors.As(err, &untrusted):
		return health.StoreUntrusted.Saying("the store %s is not trusted: %v. For a private CA, give --ca-file", b, untrusted.Err)
	case errors.As(err, &network) && network.Op != "read" && network.Op != "write":
		return health.StoreUnreachable.Saying("the store %s is down or cannot be reached: %v", b, network.Err)
	case errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, context.DeadlineExceeded):
		return health.StoreSlow.Saying("the store %s is too slow: it takes the connection, and does not answer in time", b)
	case network != nil || dropped(err):
		return health.StoreUnreachable.Saying("the store %s is down: it drops the connection", b)
	}
	return health.StoreFailed.Saying("the store %s: %.300v", b, err)
}

func dropped(err error) bool {
	// The library puts words of its own in place of the end of a connection.
	return strings.Contains(err.Error(), "Connection closed by foreign host") || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
