package courier

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

var commands = []string{"cluster-backup", "cluster-restore", "quorum-restore", "disable-etcd", "etcd-certificates", "etcd-quota", "etcd-diagnose"}

// Scripts gives the text of each script by its name.
func Scripts() map[string]string {
	scripts := map[string]string{}
	program := filepath.Join(disk.Host.Programs(), filepath.Base(names.OperatorBinary))
	for _, command := range commands {
		scripts[command+".sh"] = fmt.Sprintf("#!/bin/sh\nexec %s %s \"$@\"\n", program, command)
	}
	return scripts
}

// InstallScripts copies the programs from a folder, and then writes the scripts that run them.
func InstallScripts(from string, root disk.Root, fresh bool) error {
	for _, program := range []string{filepath.Base(names.OperatorBinary), filepath.Base(names.MemberBinary)} {
		// Reproducible images give every file the same time, so another build of the same size would pass for this one.
		target := filepath.Join(root.Programs(), program)
		if fresh && !sameContent(filepath.Join(from, program), target) {
			_ = os.Chtimes(target, time.Time{}, time.Now())
		}
		if err := disk.Copy(filepath.Join(from, program), target, 0o700); err != nil {
			return err
		}
	}
	for name, text := range Scripts() {
		if err := disk.Write(filepath.Join(root.Scripts(), name), []byte(text), 0o755); err != nil {
			return err
		}
	}
	return nil
}

func sameContent(a, b string) bool {
	sum := func(path string) (uint32, error) {
		f, err := os.Open(path)
		if err != nil {
			return 0, err
		}
		defer func() { _ = f.Close() }()
		h := crc32.NewIEEE()
		_, err = io.Copy(h, f)
		return h.Sum32(), err
	}
	have, err := sum(b)
	if err != nil {
		return false
	}
	want, err := sum(a)
	return err == nil && have == want
}

// keepScripts also mends the member's files. It runs apart from deliveries, which must not wait for a large copy.
func keepScripts(ctx context.Context, root disk.Root) {
	fresh, said := true, ""
	retry.Repeat(ctx, recheck, func() {
		mended, mendErr := mendFiles(root, names.MemberBinary)
		for _, path := range mended {
			log.Printf("%s was cut or missing, and is written again", path)
		}
		if mendErr != nil && mendErr.Error() != said {
			log.Print(mendErr)
		}
		said = fmt.Sprint(mendErr)
		err := InstallScripts(filepath.Dir(names.OperatorBinary), root, fresh)
		fresh = false
		if err == nil {
			err = root.ScriptFault().Remove()
		} else {
			err = root.ScriptFault().Write(err.Error())
		}
		if err != nil {
			log.Print(err)
		}
	})
}
