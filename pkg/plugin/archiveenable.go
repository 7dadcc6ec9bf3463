package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/google/uuid"
	configv1 "github.com/openshift/api/config/v1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/progress"
)

const (
	probeLimit = 45 * time.Second
	// maxCA keeps the settings well within a Secret.
	maxCA = 512 << 10
)

func (p *plugin) enableCommand() *cobra.Command {
	var secret, caFile string
	var asked archive.Settings
	cmd := &cobra.Command{
		Use: "enable URL", Short: "Send every write to s3://bucket/prefix?endpoint=URL, or to file:///path on the masters", Args: cobra.ExactArgs(1),
		Long: "Send every write to s3://bucket/prefix?endpoint=URL, or to file:///path on the masters.\n\n" +
			"Credentials come from AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or from --secret. " +
			"Run it again to change them or any setting, or for a new base.",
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
		s.NoCapture = false
		s.Keep = cmp.Or(asked.Keep, s.Keep)
		s.BaseEvery = cmp.Or(asked.BaseEvery, s.BaseEvery)
		s.DrillEvery = cmp.Or(asked.DrillEvery, s.DrillEvery)
		if address.Folder() == "" {
			if err := errors.Join(p.credentials(ctx, &s.Store, secret), readCA(&s.Store, caFile), p.proxy(ctx, s)); err != nil {
				return err
			}
		}
		proof := func() error { return prove(ctx, archivers, *s, inUse) }
		if err := progress.To(p.progress).Step("Proving write, read and delete from each master", proof); err != nil {
			return exitError{exitAction, fmt.Errorf("%w. Nothing was changed", err)}
		}
		// Bases are dated by the masters' clock, and not by this one.
		s.Since = catalog.Stamp(cmp.Or(accounts(ctx, archivers[:1])[0].Now, time.Now()))
		return nil
	})
	return cmd
}

// spanFlag takes a length of time of at least a minute.
func spanFlag(cmd *cobra.Command, into *archive.Seconds, name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		span, err := catalog.ParseSpan(text)
		*into = archive.Seconds(span.Seconds())
		if err == nil && span < time.Minute {
			err = errors.New("it must be at least 1m")
		}
		return err
	})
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
		variable = func(name string) string { return values[name] }
		*access = store.Access{Address: access.Address, CA: access.CA}
	}
	*access = access.WithEnvironment(variable)
	access.Region = strings.TrimSpace(cmp.Or(variable("AWS_REGION"), variable("AWS_DEFAULT_REGION"), access.Region))
	if access.SecretKey == "" {
		return errors.New("a bucket needs credentials: AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, " +
			"as variables or as the keys of the Secret that --secret names")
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
	access.CA = string(format.TrimBOM(text))
	if len(text) > maxCA {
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
