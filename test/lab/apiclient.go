package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

const (
	requestInterval = 100 * time.Millisecond
	requestTimeout  = 10 * time.Second
	// requestClients is enough for the load balancer to give each of three servers one.
	requestClients = 3
	// requestObjects is enough that no two patches in flight meet. On one object, the slower server would lose every conflict.
	requestObjects = int(requestTimeout/requestInterval) + 2
)

// RequestStats sum up an APIClient's work.
type RequestStats struct {
	Answered int `json:"answered"`
	// Failed counts requests that returned an error or took over 10 s.
	Failed     int           `json:"failed"`
	Longest    time.Duration `json:"longestNanoseconds"`
	FirstError string        `json:"firstError,omitempty"`
	// Errors has the first failure of each second in which a request began.
	Errors []string `json:"errors,omitempty"`
}

// APIClient reads and writes ConfigMaps in turn, ten times a second, through the load
// balancer. Nothing is retried beyond what client-go does by itself.
type APIClient struct {
	cancel context.CancelFunc
	work   sync.WaitGroup

	mu    sync.Mutex
	stats RequestStats
}

// StartAPIClient starts an APIClient, which runs until Stop or the end of ctx.
func (l *Lab) StartAPIClient(ctx context.Context) (*APIClient, error) {
	name := "client-" + strings.ToLower(rand.Text())
	if err := l.create(ctx, &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
		return nil, err
	}
	var clients [requestClients]kubernetes.Interface
	config := rest.CopyConfig(l.REST)
	config.Dial = l.Dial
	for i := range clients {
		// A configuration with a dialer of its own gets a connection of its own.
		client, err := kubernetes.NewForConfig(config)
		if err != nil {
			return nil, err
		}
		clients[i] = client
	}
	ctx, cancel := context.WithCancel(ctx)
	c := &APIClient{cancel: cancel}
	c.work.Go(func() {
		for n := 0; Sleep(ctx, requestInterval); n++ {
			c.work.Go(func() { c.request(context.WithoutCancel(ctx), clients[n%len(clients)], name, n) })
		}
	})
	return c, nil
}

func (c *APIClient) request(ctx context.Context, client kubernetes.Interface, name string, n int) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	configMaps, start := client.CoreV1().ConfigMaps(metav1.NamespaceDefault), time.Now()
	var err error
	if n%2 == 0 {
		_, err = configMaps.Get(ctx, name, metav1.GetOptions{})
	} else {
		own := applycorev1.ConfigMap(fmt.Sprint(name, "-", n%requestObjects), metav1.NamespaceDefault).WithData(map[string]string{"n": fmt.Sprint(n)})
		_, err = configMaps.Apply(ctx, own, metav1.ApplyOptions{FieldManager: "lab"})
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stats.Longest = max(c.stats.Longest, time.Since(start))
	if err == nil {
		c.stats.Answered++
		return
	}
	failure := fmt.Sprintf("%s: %v", start.Format("15:04:05.000"), err)
	c.stats.Failed++
	c.stats.FirstError = cmp.Or(c.stats.FirstError, failure)
	if !slices.ContainsFunc(c.stats.Errors, func(e string) bool { return strings.HasPrefix(e, start.Format(time.TimeOnly)) }) {
		c.stats.Errors = append(c.stats.Errors, failure)
	}
}

// Stop waits for the requests in flight and returns the final figures. It may be called again.
func (c *APIClient) Stop() RequestStats {
	c.cancel()
	c.work.Wait()
	return c.stats
}
