package cluster

// Quorum is the majority of a number of voters.
func Quorum(voters int) int { return voters/2 + 1 }

// Voters returns the voting members.
func (v View) Voters() []Member {
	return Filter(v.Members, func(m Member) bool { return !m.Learner })
}

// Learners returns the members that do not vote.
func (v View) Learners() []Member {
	return Filter(v.Members, func(m Member) bool { return m.Learner })
}

// HealthyVoters returns the voters that serve now.
func (v View) HealthyVoters() []Member {
	return Filter(v.Voters(), func(m Member) bool { return m.Health == Healthy })
}

// HasQuorum reports whether a majority of the voters serve.
func (v View) HasQuorum() bool {
	return v.Listed && len(v.HealthyVoters()) >= Quorum(len(v.Voters()))
}

// Spare is how many more voters may fail before the quorum goes. It is negative once that has gone.
func (v View) Spare() int { return len(v.HealthyVoters()) - Quorum(len(v.Voters())) }

// Without is the cluster that removing a member would leave.
func (v View) Without(gone Member) View {
	v.Members = Filter(v.Members, func(m Member) bool { return m.ID != gone.ID })
	return v
}

// BootstrapNeeds is how many members must run besides the bootstrap member.
func (v View) BootstrapNeeds() int {
	switch {
	case v.Unsafe || v.Topology == SingleReplica:
		return 1
	case v.Bootstrap.Delayed:
		return 2
	}
	return 3
}

// OutgrownBootstrap reports whether enough members run on nodes, all of them healthy.
func (v View) OutgrownBootstrap() bool {
	own := Filter(v.Voters(), func(m Member) bool { return !m.Bootstrap })
	healthy := Filter(own, func(m Member) bool { return m.Health == Healthy })
	return v.Listed && len(healthy) == len(own) && len(own) >= v.BootstrapNeeds()
}
