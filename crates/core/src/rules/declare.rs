/// Declares a rules struct: each field's help, type, default, range and unit, in one place.
/// A field with no range is a [`choice!`](crate::choice!). See [`rules`](mod@crate::rules).
///
/// A field that a stored file lacks takes its default, so new fields keep old files readable.
///
/// The crate that calls this, or `choice!`, must depend on `serde` with its `derive` feature.
///
/// ```
/// use carom_core::rules::Declared;
///
/// carom_core::rules! {
///     /// How a frog jumps.
///     pub struct Rules {
///         /// The height of a jump.
///         height: f64 = 2.0, 0.5..=10.0 "m";
///     }
/// }
///
/// // A panel can list and change the numbers without knowing the struct.
/// let (mut rules, param) = (Rules::default(), &Rules::PARAMS[0]);
/// (param.set)(&mut rules, 3.0);
/// assert_eq!((param.key, rules.height), ("height", 3.0));
/// assert!(!param.kind.allows(30.0));
/// ```
#[macro_export]
macro_rules! rules {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $help:literal])+
            $key:ident: $type:ty = $default:expr $(, $min:literal..=$max:literal $unit:literal)?;
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize, ::serde::Deserialize)]
        #[serde(default)]
        $visibility struct $name {$(
            $(#[doc = $help])+
            pub $key: $type,
        )+}

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default),+ }
            }
        }

        impl $crate::rules::Declared for $name {
            const PARAMS: &'static [$crate::rules::Param<Self>] = &[$(
                $crate::rules::Param {
                    key: stringify!($key),
                    help: &[$($help),+],
                    kind: $crate::rules!(@kind $type $(, $min, $max, $unit)?),
                    get: |rules| $crate::rules::Value::to_number(rules.$key),
                    set: |rules, number| rules.$key = $crate::rules::Value::from_number(number),
                },
            )+];
        }
    };
    (@kind $type:ty) => {
        $crate::rules::Kind::Choice(<$type as $crate::rules::Choice>::NAMES)
    };
    (@kind $type:ty, $min:literal, $max:literal, $unit:literal) => {
        $crate::rules::Kind::Number {
            min: $min as f64,
            max: $max as f64,
            unit: $unit,
            whole: <$type as $crate::rules::Value>::WHOLE,
        }
    };
}

/// Declares an enum whose variants have names in files and on the command line.
#[macro_export]
macro_rules! choice {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, ::serde::Serialize, ::serde::Deserialize)]
        $visibility enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)+
        }

        impl $crate::rules::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($text),+];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
