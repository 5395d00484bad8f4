//! Fetches each published package when it is first needed, into one folder. Nothing is installed on the system.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::system::{files, output};

pub struct Packages(PathBuf);

impl Packages {
    pub fn in_folder(folder: PathBuf) -> Packages {
        Packages(folder)
    }

    /// The folder of this name, which `fetch` fills unless an earlier run has done so to the end.
    fn cached(&self, name: &str, fetch: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let (folder, stamp) = (self.0.join(name), self.0.join(format!("{name}.fetched")));
        if !stamp.exists() {
            fs::create_dir_all(&self.0)?;
            fetch(&folder).with_context(|| format!("cannot fetch {name}"))?;
            fs::write(stamp, "")?;
        }
        Ok(folder)
    }

    /// The `usr` folder of these Debian packages, unpacked together.
    pub fn debian(&self, names: &[&str]) -> Result<PathBuf> {
        let unpacked = self.cached(names[0], |folder| {
            let downloads = tempfile::tempdir()?;
            output(Command::new("apt-get").args(["download", "-qq"]).args(names).current_dir(&downloads))?;
            let unpack = |archive| output(Command::new("dpkg-deb").arg("-x").arg(archive).arg(folder)).map(drop);
            files(downloads.path(), "deb")?.into_iter().try_for_each(unpack)
        });
        Ok(unpacked?.join("usr"))
    }

    /// The bitcode of ROCm's device libraries, from conda-forge.
    pub fn device_libraries(&self) -> Result<PathBuf> {
        let prefix = self.cached("rocm-device-libs", |folder| {
            let create = ["create", "--quiet", "--yes", "--no-deps", "--channel=conda-forge", "rocm-device-libs=6.4.3"];
            output(Command::new("micromamba").args(create).arg("--prefix").arg(folder)).map(drop)
        });
        Ok(prefix?.join("lib/amdgcn/bitcode"))
    }

    /// A Python that has NumPy and this package.
    pub fn python(&self, requirement: &str) -> Result<Command> {
        let python = |environment: &Path| Command::new(environment.join("bin/python"));
        let environment = self.cached(&requirement.replace("==", "-"), |folder| {
            output(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
            let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "numpy", requirement];
            output(python(folder).args(install)).map(drop)
        });
        Ok(python(&environment?))
    }
}
