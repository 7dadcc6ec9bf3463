package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	configv1 "github.com/openshift/api/config/v1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/progress"
)

const (
	probeLimit = 45 * time.Second
	// maxCA keeps the settings well within a Secret.
	maxCA        = 512 << 10
	minSpoolSize = 16 << 20
)

// kept is the archive's settings, and the Secret that they were read from.
type kept struct {
	archive.Settings
	secret *corev1.Secret
}

func (p *plugin) settings(ctx context.Context) (k kept, err error) {
	api, err := p.connect()
	if err != nil {
		return k, err
	}
	k.secret = &corev1.Secret{}
	if err = api.objects(http.MethodGet, "secrets").Name(health.Secret).Do(ctx).Into(k.secret); apierrors.IsNotFound(err) {
		return kept{secret: &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: health.Secret}}}, nil
	} else if err != nil {
		return k, err
	}
	if k.Settings, err = format.Decode[archive.Settings](k.secret.Data[health.SettingsKey]); err != nil {
		return k, archive.Damaged(err)
	}
	return k, nil
}

// save fails if somebody else has written meanwhile.
func (p *plugin) save(ctx context.Context, k kept) error {
	k.secret.Data = map[string][]byte{health.SettingsKey: format.Encode(k.Settings)}
	call := p.connection.objects(http.MethodPost, "secrets")
	if k.secret.UID != "" {
		call = p.connection.objects(http.MethodPut, "secrets").Name(health.Secret)
	}
	return call.Body(k.secret).Do(ctx).Error()
}

// spanFlag takes a length of time of at least a minute.
func spanFlag(cmd *cobra.Command, into *archive.Seconds, name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		span, err := catalog.ParseSpan(text)
		if *into = archive.Seconds(span.Seconds()); err == nil && span < time.Minute {
			err = errors.New("it must be at least 1m")
		}
		return err
	})
}

func (p *plugin) enableCommand() *cobra.Command {
	var secret, caFile string
	var asked archive.Settings
	cmd := &cobra.Command{
		Use: "enable URL", Short: "Send every write to s3://bucket/prefix?endpoint=URL, or to file:///path on the masters", Args: cobra.ExactArgs(1),
		Long: "Send every write to s3://bucket/prefix?endpoint=URL, or to file:///path on the masters.\n\n" +
			"Credentials come from AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or from --secret. Run it again to change them or any setting, or for a new base.",
	}
	cmd.Flags().StringVar(&secret, "secret", "", "Copy the credentials from this Secret: `NAME` in "+names.Namespace+", or NAMESPACE/NAME")
	cmd.Flags().StringVar(&caFile, "ca-file", os.Getenv("AWS_CA_BUNDLE"), "Also trust the CAs in this `FILE`")
	spanFlag(cmd, &asked.Keep, "keep", "How far back to keep every moment (default 7d, or as before)")
	spanFlag(cmd, &asked.BaseEvery, "base-every", "How often to upload a whole database (default 1d, or as before)")
	spanFlag(cmd, &asked.DrillEvery, "drill-every", "How often to drill (default 7d, or as before)")
	p.changing(cmd, func(ctx context.Context, s *archive.Settings, archivers []archiver) error {
		address, err := store.ParseAddress(cmd.Flags().Arg(0))
		if err != nil {
			return err
		}
		if s.Cluster == uuid.Nil {
			s.Cluster, s.Key = uuid.New(), seal.NewKey()
		}
		// Credentials are never carried over to another store.
		inUse := address == s.Store.Address
		if !inUse {
			s.Store = store.Access{Address: address}
		}
		s.NoCapture, s.Keep, s.BaseEvery, s.DrillEvery = false, cmp.Or(asked.Keep, s.Keep), cmp.Or(asked.BaseEvery, s.BaseEvery), cmp.Or(asked.DrillEvery, s.DrillEvery)
		if address.Folder() == "" {
			if err := errors.Join(p.credentials(ctx, &s.Store, secret), readCA(&s.Store, caFile), p.proxy(ctx, s)); err != nil {
				return err
			}
		}
		if err := progress.To(p.progress).Step("Proving write, read and delete from each master", func() error { return prove(ctx, archivers, *s, inUse) }); err != nil {
			return exitError{exitAction, fmt.Errorf("%w. Nothing was changed", err)}
		}
		// Bases are dated by the masters' clock, and not by this one.
		s.Since = catalog.Stamp(cmp.Or(accounts(ctx, archivers[:1])[0].Now, time.Now()))
		return nil
	})
	return cmd
}

func (p *plugin) credentials(ctx context.Context, access *store.Access, secret string) error {
	variable := os.Getenv
	if secret != "" {
		namespace, name, qualified := strings.Cut(typed(secret), "/")
		if !qualified {
			namespace, name = names.Namespace, namespace
		}
		var object corev1.Secret
		if err := p.connection.client.Get().Namespace(namespace).Resource("secrets").Name(name).Do(ctx).Into(&object); err != nil {
			return fmt.Errorf("--secret: %w", err)
		}
		values := map[string]string{}
		for key, value := range object.Data {
			values[strings.ToUpper(key)] = string(value)
		}
		variable, *access = func(name string) string { return values[name] }, store.Access{Address: access.Address, CA: access.CA}
	}
	*access = access.WithEnvironment(variable)
	if access.Region = strings.TrimSpace(cmp.Or(variable("AWS_REGION"), variable("AWS_DEFAULT_REGION"), access.Region)); access.SecretKey == "" {
		return errors.New("a bucket needs credentials: AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, as variables or as the keys of the Secret that --secret names")
	}
	return nil
}

func readCA(access *store.Access, path string) error {
	if path == "" {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("--ca-file: %w", err)
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxCA+1))
	if access.CA = string(format.TrimBOM(text)); len(text) > maxCA {
		err = fmt.Errorf("%s is over %d KiB", path, maxCA>>10)
	}
	return err
}

func (p *plugin) proxy(ctx context.Context, s *archive.Settings) error {
	proxy, err := getJSON[configv1.Proxy](ctx, p.connection, "/apis/config.openshift.io/v1/proxies/cluster")
	s.Proxy = archive.Proxy{HTTP: store.Secret(proxy.Status.HTTPProxy), HTTPS: store.Secret(proxy.Status.HTTPSProxy), NoProxy: proxy.Status.NoProxy}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// prove has the first master leave a file for the others to find, which shows that they all see one store.
func prove(ctx context.Context, archivers []archiver, s archive.Settings, inUse bool) error {
	try := func(ctx context.Context, a archiver, probe archive.Probe) error {
		if fault := askArchiver[struct{}](ctx, a, probeLimit, "probe", format.Encode(probe), io.Discard).Fault; fault.Code != "" {
			return fmt.Errorf("from %s: %w", a.node, fault)
		}
		return nil
	}
	witness := uuid.New()
	if err := try(ctx, archivers[0], archive.Probe{Settings: s, Own: witness, Leave: true, InUse: inUse}); err != nil {
		return err
	}
	err := cmp.Or(each(archivers[1:], func(a archiver) error {
		return try(ctx, a, archive.Probe{Settings: s, Own: uuid.New(), Witness: witness})
	})...)
	return cmp.Or(err, try(context.WithoutCancel(ctx), archivers[0], archive.Probe{Settings: s, Own: witness, InUse: inUse, Failed: err != nil}))
}

func (p *plugin) disableCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "disable", Short: "Stop sending to the store. What it holds stays, and the kit still opens it", Args: cobra.NoArgs}
	p.changing(cmd, func(_ context.Context, s *archive.Settings, _ []archiver) error {
		// The key stays, so that enabling again goes on with the same archive.
		s.Store, s.Proxy, s.Since = store.Access{}, archive.Proxy{}, time.Time{}
		return nil
	})
	return cmd
}

func (p *plugin) captureCommand() *cobra.Command {
	var size int64
	cmd := &cobra.Command{Use: "capture on|off", Short: "Switch the masters' spools on, or off and delete them", Args: cobra.ExactArgs(1), ValidArgs: []string{"on", "off"}}
	cmd.Flags().Func("spool-size", "The most that a spool may take, such as 500Mi (default 2Gi, or as before)", func(text string) error {
		quantity, err := resource.ParseQuantity(strings.TrimSuffix(strings.TrimSpace(text), "B"))
		if size = quantity.Value(); err != nil || size < minSpoolSize {
			return errors.New("give at least 16Mi, such as 500Mi or 4Gi")
		}
		return nil
	})
	p.changing(cmd, func(_ context.Context, s *archive.Settings, _ []archiver) error {
		word := typed(cmd.Flags().Arg(0))
		if !slices.Contains(cmd.ValidArgs, word) {
			return errors.New("say on or off")
		} else if word == "off" && s.Enabled() {
			return exitError{exitAction, errors.New("the store is fed from the spools; run `oc etcd archive disable` first")}
		}
		s.NoCapture, s.SpoolBytes = word == "off", cmp.Or(size, s.SpoolBytes)
		return nil
	})
	return cmd
}

// changing makes a command that changes the settings, and waits for the masters to follow.
func (p *plugin) changing(cmd *cobra.Command, change func(context.Context, *archive.Settings, []archiver) error) {
	timeout := cmd.Flags().Duration("timeout", 30*time.Minute, "How long to wait for the masters")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, cancel := context.WithTimeout(cmd.Context(), *timeout)
		defer cancel()
		k, err := p.settings(ctx)
		if err != nil {
			return err
		}
		archivers, err := p.archivers(ctx)
		if err == nil {
			err = change(ctx, &k.Settings, archivers)
		}
		if err == nil {
			err = p.save(ctx, k)
		}
		if err == nil {
			err = p.awaitArchivers(ctx, k.Settings)
		}
		if err != nil {
			return err
		}
		status, err := p.archiveStatus(ctx, k)
		if err != nil {
			return err
		}
		return show(p, status, describeArchive(status))
	}
}

func (p *plugin) awaitArchivers(ctx context.Context, s archive.Settings) error {
	started, said := time.Now(), ""
	if retry.Await(ctx, retry.Pace{Every: time.Second}, func() bool {
		archivers, err := p.archivers(ctx)
		awaited := fmt.Sprint("the API server: ", err)
		if err == nil {
			awaited = archive.Awaited(s, accounts(ctx, archivers))
		}
		if awaited != "" && awaited != said && ctx.Err() == nil {
			said = awaited
			fmt.Fprintf(p.progress, "%5.0fs  Waiting for %s\n", time.Since(started).Seconds(), diagnose.Plain(said))
		}
		return awaited == ""
	}) {
		return nil
	}
	return fmt.Errorf("the settings are saved, but no longer waiting for %s. Follow it with `oc etcd archive status`", said)
}
