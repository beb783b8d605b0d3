//! A screenshot's own bytes. Only the browser decodes them, and this reads just their header.

use std::fmt;
use std::sync::Arc;

use data_encoding::{BASE64, BASE64_NOPAD};
use imagesize::ImageType;
use sha2::{Digest, Sha256};

use crate::common::text::thousands;
use crate::common::{InputError, Result, limits};

/// What a stored scene has in place of a bitmap's bytes, before its id.
const STORED: &str = "stored:";
const ID_DIGITS: usize = 32;
const MB: usize = 1024 * 1024;

/// A bitmap's name. It comes from the bytes, so one picture always has the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitmapId(u128);

impl BitmapId {
    /// Reads the text that it displays as.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(STORED).filter(|digits| digits.len() == ID_DIGITS)?;
        u128::from_str_radix(digits, 16).ok().map(Self)
    }

    /// Every id in a text, which need not be a scene that this release can read.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let at = |(start, _)| Self::read(text.get(start..start + STORED.len() + ID_DIGITS)?);
        text.match_indices(STORED).filter_map(at)
    }
}

impl fmt::Display for BitmapId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{STORED}{:0ID_DIGITS$x}", self.0)
    }
}

/// A PNG, JPEG or WebP picture that is small enough to keep. A clone shares its bytes.
#[derive(Clone)]
pub struct Bitmap {
    id: BitmapId,
    bytes: Arc<[u8]>,
}

impl Bitmap {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let size = Self::measure(bytes)?;
        if Self::kept_size(size) != size {
            let [width, height] = size;
            return Err(InputError::because(format!(
                "it is {width} by {height} px, and a scene keeps no more pixels than a 4K screen \
                 has. Make it smaller"
            )));
        }
        let digest = Sha256::digest(bytes);
        let start = digest.first_chunk().expect("a digest has 32 bytes");
        Ok(Self { id: BitmapId(u128::from_be_bytes(*start)), bytes: bytes.into() })
    }

    /// Whether a file starts as some kind of picture does, even a kind that is not accepted.
    pub fn is_picture(start: &[u8]) -> bool {
        use ImageType::{Bmp, Gif, Heif, Jpeg, Jxl, Png, Tiff, Webp};
        let kind = imagesize::image_type(start);
        matches!(kind, Ok(Png | Jpeg | Webp | Gif | Bmp | Heif(_) | Jxl | Tiff))
    }

    /// The width and height that a picture's header gives, if it is one that may be decoded.
    pub fn measure(bytes: &[u8]) -> Result<[usize; 2]> {
        if bytes.len() > limits::PICTURE_BYTES {
            let most = limits::PICTURE_BYTES / MB;
            let problem = format!("it is over {most} MB. Crop it, or save it as JPEG");
            return Err(InputError::because(problem));
        }
        media_type(bytes).ok_or_else(|| {
            InputError::because("it is not a PNG, JPEG or WebP picture. Save it as one of those")
        })?;
        let size = imagesize::blob_size(bytes).map_err(|_| Self::damaged())?;
        match size.width.saturating_mul(size.height) {
            0 => Err(Self::damaged()),
            1..=limits::PICTURE_PIXELS => Ok([size.width, size.height]),
            _ => Err(InputError::because(format!(
                "it is {} by {} px, which is over {} megapixels. Crop it, or make it smaller",
                thousands(size.width),
                thousands(size.height),
                limits::PICTURE_PIXELS / 1_000_000
            ))),
        }
    }

    /// The refusal for a picture that cannot be decoded.
    pub fn damaged() -> InputError {
        InputError::because("the picture is damaged or cut short, and cannot be decoded")
    }

    /// The largest size of the same shape that a scene keeps.
    pub fn kept_size(size: [usize; 2]) -> [usize; 2] {
        let [width, height] = size.map(|side| side as f64);
        let by_area = (limits::KEPT_PIXELS as f64 / (width * height)).sqrt();
        let share = by_area.min(limits::KEPT_SIDE as f64 / width.max(height)).min(1.0);
        [width, height].map(|side| ((side * share) as usize).max(1))
    }

    pub fn id(&self) -> BitmapId {
        self.id
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads a data URL. What the bytes are decides, and not the type that it claims.
    pub fn from_text(text: &str) -> Result<Self> {
        let parts = text.trim().strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
        let Some((_, digits)) = parts else {
            return Err(InputError::because(
                "expected the picture's own bytes, as \"data:image/png;base64,…\" or the same for \
                 JPEG or WebP. Hitlens never fetches an address",
            ));
        };
        // Tools break base64 into lines, and some leave off its padding.
        let digits = digits.replace([' ', '\r', '\n'], "");
        let bytes = BASE64_NOPAD.decode(digits.trim_end_matches('=').as_bytes());
        Self::new(&bytes.map_err(|_| InputError::because("its base64 is damaged or cut short"))?)
    }

    /// The bitmap as a data URL.
    pub fn to_text(&self) -> String {
        let kind = media_type(&self.bytes).expect("it was checked when the bitmap was made");
        format!("data:{kind};base64,{}", BASE64.encode(&self.bytes))
    }
}

fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => Some("image/png"),
        Ok(ImageType::Jpeg) => Some("image/jpeg"),
        Ok(ImageType::Webp) => Some("image/webp"),
        _ => None,
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Bitmap {}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Bitmap({}, {} bytes)", self.id, self.bytes.len())
    }
}
