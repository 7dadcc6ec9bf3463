package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/retry"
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
	cmd := &cobra.Command{
		Use: "capture on|off", Short: "Switch the masters' spools on, or off and delete them",
		Args: cobra.ExactArgs(1), ValidArgs: []string{"on", "off"},
	}
	cmd.Flags().Func("spool-size", "The most that a spool may take, such as 500Mi (default 2Gi, or as before)", func(text string) error {
		quantity, err := resource.ParseQuantity(strings.TrimSuffix(strings.TrimSpace(text), "B"))
		size = quantity.Value()
		if err != nil || size < archive.MinSpool {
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
		s.NoCapture = word == "off"
		s.SpoolBytes = cmp.Or(size, s.SpoolBytes)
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
