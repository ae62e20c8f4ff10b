use std::path::Path;

/// Takes all access from other users, if the file or folder exists. One that belongs to somebody
/// else, as a mounted volume may, cannot be changed and is still used.
pub fn make_private(path: &Path) {
    #[cfg(unix)]
    {
        use std::{fs, os::unix::fs::PermissionsExt};

        const GROUP_AND_OTHERS: u32 = 0o077;
        let Ok(mode) = fs::metadata(path).map(|file| file.permissions().mode()) else { return };
        let private = fs::Permissions::from_mode(mode & !GROUP_AND_OTHERS);
        if mode & GROUP_AND_OTHERS != 0
            && let Err(error) = fs::set_permissions(path, private)
        {
            tracing::warn!(path = %path.display(), %error, "cannot hide this from other users");
        }
    }
    // On Windows a file has the access list of its folder.
    #[cfg(not(unix))]
    let _ = path;
}
