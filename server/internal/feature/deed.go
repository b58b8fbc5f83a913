package feature

import "go.uber.org/zap"

// Deed is something that the owner or staff have done.
type Deed struct {
	By     Player
	Action Action
	// Player is the id of whom it was done to, if anyone.
	Player string
	// Detail is a short text, such as a code and the scores. It holds no secret and no player's name.
	Detail string
}

// Action is a kind of Deed. The owner's page has words for each.
type Action string

// The actions.
const (
	Banned            Action = "banned"
	Unbanned          Action = "unbanned"
	Muted             Action = "muted"
	Unmuted           Action = "unmuted"
	Renamed           Action = "renamed"
	Approved          Action = "approved"
	Declined          Action = "declined"
	Appointed         Action = "appointed"
	Dismissed         Action = "dismissed"
	IssuedCard        Action = "issued_card"
	SettledReport     Action = "settled_report"
	ClosedTable       Action = "closed_table"
	ChangedSettings   Action = "changed_settings"
	TookBackup        Action = "took_backup"
	RestoredBackup    Action = "restored_backup"
	ChangedScore      Action = "changed_score"
	ChangedTournament Action = "changed_tournament"
)

// LogDeed adds to the log of who did what. The deed is done, so a failure here does not refuse it.
func (r *Registry) LogDeed(deed Deed) {
	for _, note := range r.OnDeed {
		if err := note(deed); err != nil {
			r.Log.Error("a deed cannot be logged", zap.String("action", string(deed.Action)), zap.Error(err))
		}
	}
}
