package main

import (
	"context"
	"fmt"
	"net/netip"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/quorate-io/quorate/test/lab"
)

func nodeCommand() *cobra.Command {
	var role string
	add := nodeVerb("add", "Boot a blank machine and wait until its Node is Ready", func(ctx context.Context, l *lab.Lab, name string) error {
		return l.AddNodes(ctx, lab.NodeSpec{Name: name, Role: lab.Role(role)})
	})
	add.Flags().StringVar(&role, "role", string(lab.RoleMaster), "master or arbiter")

	var keepNode bool
	terminate := nodeVerb("terminate", "Destroy a machine and its disk, and delete its Node", func(ctx context.Context, l *lab.Lab, name string) error {
		if keepNode {
			return l.TerminateKeepNode(ctx, name)
		}
		return l.Terminate(ctx, name)
	})
	terminate.Flags().BoolVar(&keepNode, "keep-node", false, "leave the Node object")

	var timeout time.Duration
	drain := nodeVerb("drain", "Cordon and drain a node as the machine-config operator does", func(ctx context.Context, l *lab.Lab, name string) error {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		return l.Drain(ctx, name)
	})
	drain.Flags().DurationVar(&timeout, "timeout", time.Hour, "when to give up on a held eviction")

	node := &cobra.Command{
		Use: "node", Short: "Add, break and enter machines", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	node.AddCommand(add, terminate, drain,
		nodeVerb("shutdown", "End a machine's pods, and power it off", func(ctx context.Context, l *lab.Lab, name string) error {
			return l.Shutdown(ctx, name)
		}),
		nodeVerb("reboot", "Shut a machine down cleanly, boot it and uncordon it", func(ctx context.Context, l *lab.Lab, name string) error {
			return l.Reboot(ctx, name)
		}),
		nodeVerb("stop", "Cut a machine's power", func(ctx context.Context, l *lab.Lab, name string) error {
			return l.PowerOff(ctx, name)
		}),
		nodeVerb("start", "Power a machine on", func(ctx context.Context, l *lab.Lab, name string) error {
			return l.PowerOn(ctx, name)
		}),
		nodeVerb("add-ip", "Attach another NIC, and print its address", func(_ context.Context, l *lab.Lab, name string) error {
			return printAddress(l.AddIP(name))
		}),
		nodeVerb("set-ip", "Reboot a machine at a new address, and print it", func(ctx context.Context, l *lab.Lab, name string) error {
			return printAddress(l.SetIP(ctx, name))
		}),
		nodeVerb("isolate", "Drop all of a machine's traffic", func(_ context.Context, l *lab.Lab, name string) error {
			return l.Isolate(name)
		}),
		nodeVerb("rejoin", "End a machine's partition, and the blocks from and to it", func(_ context.Context, l *lab.Lab, name string) error {
			return l.Rejoin(name)
		}),
		&cobra.Command{
			Use: "block FROM TO", Short: "Drop the connections that one machine opens to another", Args: cobra.ExactArgs(2),
			RunE: onLab(func(_ context.Context, l *lab.Lab, args []string) error { return l.Block(args[0], args[1]) }),
		},
		&cobra.Command{
			Use: "slow-disk NAME D", Short: "Delay each sync of a node's etcd by D, such as 50ms; 0 ends it", Args: cobra.ExactArgs(2),
			RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) error {
				delay, err := time.ParseDuration(args[1])
				if err != nil {
					return err
				}
				return l.SlowDisk(ctx, args[0], delay)
			}),
		},
		&cobra.Command{
			Use: "recover NAME -- ARGS...", Short: "Run cluster-etcd-operator from the operator's image on a machine", Args: cobra.MinimumNArgs(2),
			RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) error {
				return become(l.RecoverCommand(ctx, args[0], args[1:]...))
			}),
		},
		&cobra.Command{
			Use: "exec NAME -- CMD...", Short: "Run a command as root on a machine", Args: cobra.MinimumNArgs(2),
			RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) error {
				return become(l.NodeCommand(ctx, args[0], args[1:]...))
			}),
		},
	)
	return node
}

func nodeVerb(verb, short string, do func(context.Context, *lab.Lab, string) error) *cobra.Command {
	return &cobra.Command{
		Use: verb + " NAME", Short: short, Args: cobra.ExactArgs(1),
		RunE: onLab(func(ctx context.Context, l *lab.Lab, args []string) error {
			l.Options.Out = os.Stderr
			return do(ctx, l, args[0])
		}),
	}
}

func printAddress(addr netip.Addr, err error) error {
	if err == nil {
		fmt.Println(addr)
	}
	return err
}
