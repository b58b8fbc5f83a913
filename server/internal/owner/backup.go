package owner

import (
	"net/http"
	"os"
	"path/filepath"
	"time"

	"teahouse/internal/ownerapi"
	"teahouse/server/internal/feature"
)

// downloadTime replaces the server's write timeout while a backup is made and sent.
const downloadTime = time.Hour

func (a *api) backup(_ *http.Request, by feature.Player) (any, error) {
	a.LogDeed(feature.Deed{By: by, Action: feature.TookBackup})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := a.sendBackup(w, r); err != nil {
			a.refuse(w, err)
		}
	}), nil
}

func (a *api) sendBackup(w http.ResponseWriter, r *http.Request) error {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
	dir, err := os.MkdirTemp("", "teahouse-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	name := ownerapi.BackupName()
	if err := a.Config.Backup(r.Context(), filepath.Join(dir, name)); err != nil {
		return err
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	a.Log.Info("the owner is downloading a backup")
	w.Header().Set("Content-Type", ownerapi.BackupType)
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	// Every request makes a new file, so a part of this one cannot continue an earlier download.
	r.Header.Del("Range")
	http.ServeContent(w, r, name, time.Time{}, file)
	return nil
}
