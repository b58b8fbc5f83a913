//go:build unix

package systemtest

import (
	"encoding/json"
	"os/exec"

	"teahouse/protocol"
)

func attendATournament(in *inspector, guest inspected, database string) {
	t := in.t
	admin := func(args ...string) (shown protocol.Tournament) {
		output, err := exec.Command(binary, append([]string{"admin", "--db", database, "tournament", "--json"}, args...)...).Output()
		must(t, err)
		in.check("Tournament", output)
		must(t, json.Unmarshal(output, &shown))
		return shown
	}
	code := admin("new", "--name", "Friday", "--game", "konkan", "--format", "swiss").Tournament
	ask[protocol.Tournament](t, guest, protocol.Attend{Tournament: code, Action: protocol.AttendSignUp, Names: []string{"Shad"}})
	admin("enter", code, "Lana")
	admin("enter", code, "Dara")
	admin("next", code)
	admin("result", code, "1", "40", "-7")
	ask[protocol.TournamentChanged](t, guest, protocol.FollowTournament{Tournament: code, Stop: true})
	ask[protocol.Tournament](t, guest, protocol.AskTournament{Tournament: code})
	ask[protocol.Tournaments](t, guest, protocol.AskTournaments{})
}
