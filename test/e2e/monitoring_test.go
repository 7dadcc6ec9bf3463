//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func shipped(name string) []byte {
	return must(os.ReadFile(must(filepath.Glob("../../manifests/*_" + name + ".yaml"))[0]))
}

// writeRules writes the PrometheusRule as the file that Prometheus gets.
func writeRules(t *testing.T, dir string) {
	t.Helper()
	var rule struct{ Spec json.RawMessage }
	if err := yaml.Unmarshal(shipped("prometheusrule"), &rule); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "rules.yaml"), rule.Spec, 0o600); err != nil {
		t.Fatal(err)
	}
}

func prometheusTool(t *testing.T, name string) string {
	t.Helper()
	return must(must(tools.NewCache(t.Output())).System(t.Context(), name, "prometheus"))
}

func TestAlertRules(t *testing.T) {
	t.Parallel()
	dir, cases, runbook := t.TempDir(), must(os.ReadFile("testdata/alerts.yaml")), string(must(os.ReadFile("../../docs/alerts.md")))
	writeRules(t, dir)
	if err := os.WriteFile(filepath.Join(dir, "alerts.yaml"), cases, 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := try(t, prometheusTool(t, "promtool"), "test", "rules", filepath.Join(dir, "alerts.yaml")); err != nil {
		t.Error(out, err)
	}
	alerts := regexp.MustCompile(`(?s)- alert: (\w+).*?runbook_url: \S+#(\w+)`).FindAllStringSubmatch(string(shipped("prometheusrule")), -1)
	if len(alerts) != strings.Count(string(shipped("prometheusrule")), "- alert:") {
		t.Error("An alert lacks its runbook_url.")
	}
	for _, alert := range alerts {
		if name := alert[1]; alert[2] != strings.ToLower(name) || !strings.Contains(runbook, "\n## "+name+"\n") || !strings.Contains(string(cases), `alertname="`+name+`"`) {
			t.Errorf("%s lacks its runbook section, the link to that, or a case in which it fires.", name)
		}
	}
}

// serviceMonitor is the part of one that ours use.
type serviceMonitor struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		JobLabel          string
		NamespaceSelector struct{ MatchNames []string }
		Selector          metav1.LabelSelector
		Endpoints         []struct {
			Port, Scheme, BearerTokenFile string
			MetricRelabelings             []struct{ Action, Regex string }
			TLSConfig                     struct {
				ServerName string
				CA         struct{ ConfigMap struct{ Name, Key string } }
				Cert       struct{ Secret struct{ Name, Key string } }
				KeySecret  struct{ Name, Key string }
			}
		}
	}
}

// scrapeConfig does for one ServiceMonitor what OpenShift's monitoring stack does, with that stack's permissions.
func (c *cluster) scrapeConfig(dir string, m serviceMonitor, token string) string {
	config := rest.AnonymousClientConfig(c.REST)
	config.BearerToken = token
	core, namespace, endpoint := must(kubernetes.NewForConfig(config)).CoreV1(), m.Spec.NamespaceSelector.MatchNames[0], m.Spec.Endpoints[0]
	service := must(core.Services(namespace).List(c.ctx, metav1.ListOptions{LabelSelector: labels.FormatLabels(m.Spec.Selector.MatchLabels)})).Items[0]
	var targets []string
	for _, port := range service.Spec.Ports {
		for _, pod := range must(core.Pods(namespace).List(c.ctx, metav1.ListOptions{LabelSelector: labels.FormatLabels(service.Spec.Selector)})).Items {
			if port.Name == endpoint.Port {
				targets = append(targets, netip.AddrPortFrom(netip.MustParseAddr(pod.Status.PodIP), uint16(port.TargetPort.IntValue())).String())
			}
		}
	}
	file := func(name string, content []byte) string {
		c.must(os.WriteFile(filepath.Join(dir, m.Name+name), content, 0o600))
		return filepath.Join(dir, m.Name+name)
	}
	job := fmt.Sprintf("- scheme: %s\n  static_configs: [{targets: %s}]\n", endpoint.Scheme, must(json.Marshal(targets)))
	tls := endpoint.TLSConfig
	if endpoint.BearerTokenFile != "" {
		return job + fmt.Sprintf("  job_name: %s\n  bearer_token_file: %s\n  tls_config: {server_name: %s, ca_file: %s}\n",
			service.Name, file("token", []byte(token)), tls.ServerName, file("ca", c.REST.CAData))
	}
	for _, relabeling := range endpoint.MetricRelabelings {
		job += fmt.Sprintf("  metric_relabel_configs: [{source_labels: [__name__], action: %s, regex: %q}]\n", relabeling.Action, relabeling.Regex)
	}
	return job + fmt.Sprintf("  job_name: %s\n  tls_config: {ca_file: %s, cert_file: %s, key_file: %s}\n", service.Labels[m.Spec.JobLabel],
		file("ca", []byte(c.configMap(m.Namespace, tls.CA.ConfigMap.Name).Data[tls.CA.ConfigMap.Key])),
		file("cert", c.secret(m.Namespace, tls.Cert.Secret.Name).Data[tls.Cert.Secret.Key]), file("key", c.secret(m.Namespace, tls.KeySecret.Name).Data[tls.KeySecret.Key]))
}

// prometheusScrapes needs a cluster that has had a backup and a repair, for their metrics.
func prometheusScrapes(c *cluster) {
	c.oc("create", "namespace", "openshift-monitoring")
	c.oc("create", "serviceaccount", "prometheus-k8s", "-n", "openshift-monitoring")
	c.oc("create", "clusterrole", "prometheus-k8s", "--verb=get", "--non-resource-url=/metrics")
	c.oc("create", "clusterrolebinding", "prometheus-k8s", "--clusterrole=prometheus-k8s", "--serviceaccount=openshift-monitoring:prometheus-k8s")
	token := strings.TrimSpace(c.oc("create", "token", "prometheus-k8s", "-n", "openshift-monitoring"))
	var monitors struct{ Items []serviceMonitor }
	c.must(json.Unmarshal([]byte(c.oc("get", "servicemonitors", "-n", lab.OperatorNamespace, "-o", "json")), &monitors))
	for i, profile := range []string{"full", "minimal"} {
		c.run(profile, func(c *cluster) {
			dir, config := c.t.TempDir(), "global: {scrape_interval: 2s, evaluation_interval: 2s}\nrule_files: [rules.yaml]\nscrape_configs:\n"
			for _, m := range monitors.Items {
				if slices.Contains([]string{"", profile}, m.Labels["monitoring.openshift.io/collection-profile"]) {
					config += c.scrapeConfig(dir, m, token)
				}
			}
			writeRules(c.t, dir)
			c.must(os.WriteFile(dir+"/config.yaml", []byte(config), 0o600))
			address := fmt.Sprintf("127.0.0.1:%d", 9090+i)
			server := must(c.Command(c.ctx, prometheusTool(c.t, "prometheus"), "--config.file="+dir+"/config.yaml", "--storage.tsdb.path="+dir+"/data",
				"--web.listen-address="+address, "--log.level=warn"))
			server.Stderr = c.t.Output()
			c.must(server.Start())
			defer func() { _, _ = server.Process.Kill(), server.Wait() }()
			c.checkScraped(address)
		})
	}
}

func (c *cluster) checkScraped(address string) {
	client := http.Client{Transport: &http.Transport{DialContext: c.Dial, DisableKeepAlives: true}}
	answers := func(path string, words ...string) check {
		return func(ctx context.Context) error {
			response, err := client.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/api/v1/"+path, nil)))
			if err != nil {
				return err
			}
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			return contains(path+": "+string(body), words...)
		}
	}
	query := func(expression string, words ...string) check {
		return answers("query?query="+url.QueryEscape(expression), words...)
	}
	checks := []check{query("count(up == 1) == 4", `"value"`), query("openshift_etcd_operator_failures_to_spare == 1", `"value"`),
		answers("rules", `"health":"ok"`), query(`ALERTS{alertstate="firing"}`, `"result":[]`)}
	read := regexp.MustCompile(`\b(?:etcd|grpc_server|openshift_etcd|quorate|process)_\w+`).FindAllString(string(shipped("prometheusrule"))+string(shipped("dashboard")), -1)
	for _, metric := range slices.Compact(slices.Sorted(slices.Values(read))) {
		checks = append(checks, query("count("+metric+")", `"value"`))
	}
	var dashboard struct {
		Rows []struct {
			Panels []struct{ Targets []struct{ Expr string } }
		}
	}
	c.must(json.Unmarshal([]byte(c.configMap("openshift-config-managed", "etcd-dashboard").Data["etcd.json"]), &dashboard))
	for _, row := range dashboard.Rows {
		for _, panel := range row.Panels {
			checks = append(checks, query(panel.Targets[0].Expr, `"status":"success"`))
		}
	}
	c.awaitFor(patience/4, fmt.Sprintf("%d answers of Prometheus", len(checks)), all(checks...))
}
