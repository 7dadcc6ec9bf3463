package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"golang.org/x/sys/unix"
)

const (
	// Bucket is the store's, and SharePath a folder that all machines share.
	Bucket    = "archive"
	SharePath = "/var/mnt/share"

	storePort = 9000
	// The store can be reached from the lab's network alone.
	storeKey, storeSecret = "lab-access-key", "lab-secret-key"
	// slowAnswer is how long a slow store takes for each call.
	slowAnswer = 8 * time.Second
)

// StoreState is how the store behaves.
type StoreState string

// The states.
const (
	StoreFine     StoreState = "fine"
	StoreDown     StoreState = "down"
	StoreSlow     StoreState = "slow"
	StoreFull     StoreState = "full"
	StoreRefusing StoreState = "refusing"
)

func (l *Lab) storeAddress() string { return hostPort(l.Options.IP.primary(gatewayHost), storePort) }

// StoreURL is what `oc etcd archive enable` takes.
func (l *Lab) StoreURL() string {
	return fmt.Sprintf("s3://%s/etcd?endpoint=http://%s", Bucket, l.storeAddress())
}

// EnableArchive archives to the store from a new base, and saves the kit as a file.
func (l *Lab) EnableArchive(ctx context.Context, kitPath string) error {
	if _, err := l.Run(ctx, "oc", "etcd", "archive", "enable", l.StoreURL()); err != nil {
		return err
	}
	kit, err := l.Run(ctx, "oc", "etcd", "archive", "kit")
	if err != nil {
		return err
	}
	return os.WriteFile(kitPath, []byte(kit), 0o600)
}

// SetStore changes how the store behaves.
func (l *Lab) SetStore(state StoreState) error {
	if !l.Options.Store {
		return errors.New("this lab has no store; give --store to `lab up`")
	} else if !slices.Contains([]StoreState{StoreFine, StoreDown, StoreSlow, StoreFull, StoreRefusing}, state) {
		return fmt.Errorf("%q is not fine, down, slow, full or refusing", state)
	}
	return writeJSON(l.path("store", "state.json"), state)
}

// StorePut is a write that the store has answered.
type StorePut struct {
	At   time.Time
	Path string
}

// StorePuts lists them all.
func (l *Lab) StorePuts() (puts []StorePut, err error) {
	text, err := os.ReadFile(l.path("store", "puts"))
	for line := range bytes.Lines(text) {
		var put StorePut
		// The last may be half written.
		if json.Unmarshal(line, &put) == nil {
			puts = append(puts, put)
		}
	}
	return puts, err
}

// StoreClient reaches the server itself, whatever its state.
func (l *Lab) StoreClient() (*minio.Client, error) {
	return minio.New(hostPort(loopback, weedPort), &minio.Options{
		Creds: credentials.NewStaticV4(storeKey, storeSecret, ""), Region: "us-east-1", Transport: &http.Transport{DialContext: l.Dial},
	})
}

func (l *Lab) makeBucket(ctx context.Context) error {
	client, err := l.StoreClient()
	if err != nil {
		return err
	}
	return Eventually(ctx, func(ctx context.Context) error {
		if there, err := client.BucketExists(ctx, Bucket); there || err != nil {
			return err
		}
		return client.MakeBucket(ctx, Bucket, minio.MakeBucketOptions{})
	})
}

const weedPort = 8333

// runWeed gives it a /tmp of its own. It speaks to itself through sockets there, and would reach another lab's.
func (l *Lab) runWeed(ctx context.Context) error {
	// The thread ends with the goroutine, and its namespace with it.
	runtime.LockOSThread()
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		return err
	}
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return err
	}
	if err := unix.Mount("tmpfs", "/tmp", "tmpfs", 0, ""); err != nil {
		return err
	}
	l.keepRunning(ctx, "weed", "server", "-dir="+l.path("store"), "-ip="+loopback.String(), "-ip.bind="+loopback.String(),
		"-master.telemetry=false", "-master.volumeSizeLimitMB=1024", "-volume.max=64", "-s3", "-s3.config="+l.path("store", "s3.json"), "-s3.port.iceberg=0")
	return ctx.Err()
}

// serveStore runs SeaweedFS on the hub's loopback, behind a proxy that brings its faults about.
func (l *Lab) serveStore(ctx context.Context) error {
	config := fmt.Sprintf(`{"identities":[{"name":"lab","credentials":[{"accessKey":%q,"secretKey":%q}],"actions":["Admin","Read","Write","List"]}]}`, storeKey, storeSecret)
	if err := writeFile(l.path("store", "s3.json"), []byte(config), 0o600); err != nil {
		return err
	}
	go func() { log.Print("the store ended: ", l.runWeed(ctx)) }()
	puts, err := openLog(l.path("store", "puts"))
	if err != nil {
		return err
	}
	defer puts.Close()
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: hostPort(loopback, weedPort)})
	listener, err := net.Listen("tcp", l.storeAddress())
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var state StoreState
		_ = readJSON(l.path("store", "state.json"), &state) // Without the file it is fine.
		writes := r.Method == http.MethodPut || r.Method == http.MethodPost
		if writes {
			defer func() {
				if err := json.NewEncoder(puts).Encode(StorePut{time.Now(), r.URL.Path}); err != nil {
					log.Print(err)
				}
			}()
		}
		switch {
		case state == StoreDown:
			panic(http.ErrAbortHandler)
		case state == StoreSlow:
			Sleep(r.Context(), slowAnswer)
		case state == StoreRefusing:
			r.Header.Set("Authorization", r.Header.Get("Authorization")+"0")
		case state == StoreFull && writes:
			_, _ = io.Copy(io.Discard, r.Body)
			http.Error(w, "<Error><Code>InsufficientStorage</Code></Error>", http.StatusInsufficientStorage)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
}
