package datadir

import (
	"fmt"
	"math"
	"net/netip"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
)

// Clear makes way for a new member that needs so many free bytes. What is there is set aside.
//
// Deprecated: the launcher does this by itself, and also knows which data never voted.
func (d Dir) Clear(state cluster.Data, now time.Time, need uint64) error {
	stock, err := d.folder().Stock()
	if err != nil {
		return err
	}
	expired, enough := aside.Expired(stock.With(aside.Label(state)), stock.Free, int64(min(need, math.MaxInt64)))
	if !enough {
		return fmt.Errorf("%s needs %d MiB free to join while its old data is kept; free some space there", d, need>>20)
	}
	if stock.Current != nil {
		if err := d.folder().Put(aside.Label(state), now); err != nil {
			return err
		}
	}
	return d.folder().Delete(expired)
}

// Strays names what lies in the data directory and is neither etcd's nor ours.
//
// Deprecated: it takes a folder that cannot be read for an empty one.
func (d Dir) Strays() (strays []string) {
	strays, _ = d.folder().Strays()
	return strays
}

// Replace makes another directory's member this one's, in one step, and returns where the old data and any strays went.
//
// Deprecated: use the commands of package recovery, which also stop and fence the old member.
func (d Dir) Replace(with Dir, now time.Time) (kept string, err error) {
	swap, err := d.folder().Prepare(string(with), now)
	if err == nil {
		err = swap.Do()
	}
	if err != nil {
		return "", err
	}
	return swap.Kept, swap.Tidy()
}

// Registered is the address in a member's peer URL, as the database has it.
//
// Deprecated: use Members.
func (d Dir) Registered(member cluster.ID) (address netip.Addr, err error) {
	members, _, err := d.Members()
	m, _ := cluster.View{Members: members}.Member(member)
	return m.Address, err
}
