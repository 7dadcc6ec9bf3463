package diagnose

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

// BenchmarkMustGather reads the worst case, in which every byte is a member's log and none can be skipped.
func BenchmarkMustGather(b *testing.B) {
	for _, megabytes := range []int{100, 1000} {
		dir, packed := evidencetest.Healthy().Collect().Write(b), filepath.Join(b.TempDir(), "a.tar.gz")
		logs, _ := filepath.Glob(dir + "/namespaces/*/pods/*/etcd/etcd/logs/current.log")
		for _, log := range logs {
			if err := fillLog(log, megabytes*1e6/len(logs)); err != nil {
				b.Fatal(err)
			}
		}
		if out, err := exec.CommandContext(b.Context(), "tar", "-C", dir, "-czf", packed, ".").CombinedOutput(); err != nil {
			b.Fatal(string(out), err)
		}
		for _, path := range []string{dir, packed} {
			b.Run(fmt.Sprintf("%dMB/packed=%t", megabytes, path == packed), func(b *testing.B) {
				for b.Loop() {
					if e, err := evidence.Read(path); err != nil || Diagnose(e).Outcome != Fine {
						b.Fatal(e, err)
					}
				}
				status, _ := os.ReadFile("/proc/self/status")
				if peak := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status); peak != nil {
					kib, _ := strconv.ParseFloat(string(peak[1]), 64)
					b.ReportMetric(kib/1024, "peak-MiB")
				}
			})
		}
	}
}

func fillLog(path string, size int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 0))
	for size > 0 {
		level, message := "info", fmt.Sprintf(`trace[%d] range","detail":"%s`, random.Int32(), strings.Repeat("step ", random.IntN(60)))
		if random.IntN(2) == 0 {
			level, message = "warn", fmt.Sprintf(`apply request took too long","took":"%dms","request":"key:/kubernetes.io/pods/%x`, random.IntN(900), random.Uint64())
		}
		// Flush returns any error.
		n, _ := out.WriteString(line(time.Duration(size)*time.Microsecond, level, message))
		size -= max(n, 1)
	}
	return errors.Join(out.Flush(), file.Close())
}
