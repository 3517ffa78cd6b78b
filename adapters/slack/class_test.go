package slack

import (
	"fmt"
	"testing"

	fake "github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

func TestEveryoneIsTheChannelsMembers(t *testing.T) {
	r := listening(t)
	people := []string{alice, bob}
	for n := range 2 * fewPeople {
		people = append(people, fmt.Sprint("U", n))
	}
	r.SetMembers(fake.Channel, people...)
	r.Command(alice, fake.Channel, "class add everyone")
	req := r.arrival()
	members, err := req.Members(r.ctx, fake.Channel)
	r.must(err)
	equal(t, "the members, without the bot", fmt.Sprint(members), fmt.Sprint(people))
	profiles := req.Profiles(r.ctx, members)
	for _, person := range people {
		equal(t, "whether "+person+" has a name", profiles[person].Name != "", true)
	}
}
