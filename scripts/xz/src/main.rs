//! Compresses a file in place: `merge-once-xz FILE`. For the engine, xz is a sixth smaller than gzip.

use std::error::Error;
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("usage: merge-once-xz FILE")?;
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The dictionary is what unpacking allocates, and WebAssembly's instructions are not aligned.
    (options.lzma_options.dict_size, options.lzma_options.pb, options.lzma_options.nice_len) =
        (1 << 20, 0, 273);
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(&std::fs::read(&file)?)?;
    Ok(std::fs::write(&file, packed.finish()?)?)
}
