// Package ownerapi is what the two ends of the owner's API share.
package ownerapi

import "time"

// BackupType is the media type of a backup.
const BackupType = "application/vnd.sqlite3"

// BackupName is the name of a backup that is downloaded now.
func BackupName() string { return time.Now().Format("teahouse-backup-2006-01-02-150405.db") }
