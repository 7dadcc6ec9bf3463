// Package nodesim holds the simulation of the node, all in its tests. It runs the real planner, the
// real applier and the real pipeline against a model of disks, etcd, the network and the operator.
package nodesim
